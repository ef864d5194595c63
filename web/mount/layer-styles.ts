// The styles of the layer that follow the options and the page's layout.
import { isCanvas } from '../common/dom.ts';
import { toCss } from '../options/color.ts';
import type { Resolved } from '../options/resolve.ts';
import type { Layer } from './layer.ts';

interface LayerState {
  host: HTMLElement;
  resolved: Resolved;
  /** The canvas, once it has a picture. */
  canvas: HTMLCanvasElement | undefined;
  /** Whether the canvas fades in, which keeps a bright scene from being a flash. */
  fade: boolean;
}

export function styleLayer(layer: Layer, { host, resolved, canvas, fade }: LayerState): void {
  const { options, background, colors, onLight } = resolved;
  const { back, label } = layer;
  label.style.fontFamily = (options.font ?? '') as string;
  label.style.color = toCss(colors[0] ?? (onLight ? [0, 0, 0, 1] : [1, 1, 1, 1]));
  if (isCanvas(host)) return;

  // The canvas has the background in it, and a see-through one must not count twice.
  back.style.backgroundColor = background[3] < 1 ? '' : toCss(background);
  if (canvas && !canvas.style.opacity) {
    canvas.style.transition = fade ? 'opacity .3s ease-out' : '';
    canvas.style.opacity = '1';
  }
}
