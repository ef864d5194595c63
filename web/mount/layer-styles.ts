// The styles of the layer that follow the options and the page's layout.

import { toCss } from '../options/color.ts';
import type { Resolved } from '../options/resolve.ts';
import type { Layer } from './layer.ts';

/** The pause button's size and margin. */
const BUTTON_ROOM_PIXELS = 32;

interface LayerState {
  host: HTMLElement;
  resolved: Resolved;
  /** The canvas, once it has a picture. */
  canvas: HTMLCanvasElement | undefined;
  button: HTMLElement;
  /** Whether the canvas fades in, which keeps a bright scene from being a flash. */
  fade: boolean;
}

/** A canvas of the site's own can hold no children, so the layer is laid over it. */
function cover({ back, label }: Layer, button: HTMLElement, canvas: HTMLElement): void {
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

export function styleLayer(
  layer: Layer,
  { host, resolved, canvas, button, fade }: LayerState,
): void {
  const { options, background, colors, onLight } = resolved;
  const { back, label } = layer;
  label.style.fontFamily = (options.font ?? '') as string;
  label.style.color = toCss(colors[0] ?? (onLight ? [0, 0, 0, 1] : [1, 1, 1, 1]));
  if (host instanceof HTMLCanvasElement) return cover(layer, button, host);

  // The canvas has the background in it, and a see-through one must not count twice.
  back.style.backgroundColor = background[3] < 1 ? '' : toCss(background);
  if (canvas && !canvas.style.opacity) {
    canvas.style.transition = fade ? 'opacity .3s ease-out' : '';
    canvas.style.opacity = '1';
  }
}
