// A host that is a canvas of the site's own. It can hold no children, so the layer is laid over it.
import { onAbort } from '../common/lifetime.ts';
import type { HostStyles } from './host.ts';
import type { Layer } from './layer.ts';

/** The pause button's size and margin. */
const BUTTON_ROOM_PIXELS = 34;

/** A canvas with no CSS size is as large as its buffer, which would then grow without end. */
export function holdSize(canvas: HTMLCanvasElement, { patch }: HostStyles, signal: AbortSignal) {
  const { width, height } = canvas;
  onAbort(signal, () => {
    // Only another size is sure to clear it.
    canvas.width++;
    Object.assign(canvas, { width, height });
  });
  patch('contain', 'size');
  patch('contain-intrinsic-size', `${width}px ${height}px`);
  if (getComputedStyle(canvas).aspectRatio.startsWith('auto')) {
    patch('aspect-ratio', `${width} / ${height}`);
  }
}

export function cover({ back, label }: Layer, button: HTMLElement, canvas: HTMLElement): void {
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = canvas;
  const { position, zIndex } = getComputedStyle(canvas);
  const place = (element: HTMLElement, x: number, y: number): void => {
    element.style.position = position === 'fixed' ? position : '';
    element.style.inset = `${y}px auto auto ${x}px`;
  };
  for (const element of [back, label]) {
    place(element, left, top);
    Object.assign(element.style, { width: `${width}px`, height: `${height}px`, zIndex });
  }
  place(button, left + width - BUTTON_ROOM_PIXELS, top + height - BUTTON_ROOM_PIXELS);
}
