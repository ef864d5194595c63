// From the viewport's coordinates to the box's own, through any scrolling and any flat transform.
import { create, onAbort } from '../../page/dom.ts';

export type Locate = (clientX: number, clientY: number) => [x: number, y: number, inside: boolean];

/** Three markers at the corners of the box show how it lies on the screen. */
export function createLocator(back: HTMLElement, signal: AbortSignal): Locate {
  const markers = ['0', '0 0 0 100%', '100% 0 0 0'].map((inset) => {
    const marker = create('i', back);
    marker.style.inset = inset;
    onAbort(signal, () => marker.remove());
    return marker;
  });
  return (clientX, clientY) => {
    const [origin, right, down] = markers.map((marker) => marker.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const { x, y } = origin;
    const share = new DOMMatrix([right.x - x, right.y - y, down.x - x, down.y - y, x, y])
      .inverse()
      .transformPoint({ x: clientX, y: clientY });
    const inside = share.x >= 0 && share.x <= 1 && share.y >= 0 && share.y <= 1;
    return [share.x * back.clientWidth, share.y * back.clientHeight, inside];
  };
}
