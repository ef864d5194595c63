// From the viewport's coordinates to the box's own, through any scrolling and any flat transform.
import { create } from '../common/dom.ts';
import { onAbort } from '../common/lifetime.ts';

export type ToBox = (clientX: number, clientY: number) => [x: number, y: number, inside: boolean];
/** Looks where the box is now. */
export type Locate = () => ToBox;

/** Three markers at the corners of the box show how it lies on the screen. */
export function createLocator(back: HTMLElement, signal: AbortSignal): Locate {
  const markers = ['0', '0 0 0 100%', '100% 0 0 0'].map((inset) => {
    const marker = create('i', back);
    marker.style.inset = inset;
    onAbort(signal, () => marker.remove());
    return marker;
  });
  return () => {
    const corners = markers.map((marker) => marker.getBoundingClientRect());
    const [{ x, y }, right, down] = corners as [DOMRect, DOMRect, DOMRect];
    const matrix = new DOMMatrix([
      right.x - x,
      right.y - y,
      down.x - x,
      down.y - y,
      x,
      y,
    ]).inverse();
    const { clientWidth, clientHeight } = back;
    return (clientX, clientY) => {
      const share = matrix.transformPoint({ x: clientX, y: clientY });
      const inside = share.x >= 0 && share.x <= 1 && share.y >= 0 && share.y <= 1;
      return [share.x * clientWidth, share.y * clientHeight, inside];
    };
  };
}
