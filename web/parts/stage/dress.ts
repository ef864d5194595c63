// The styles of the layer and the host that follow the options and the page's layout.
import { listen } from '../../page/dom.ts';
import type { Patch } from '../../page/host.ts';
import type { Layer } from '../../page/layer.ts';
import { toCss } from './colors.ts';
import type { Look } from './look.ts';

/** The pause button's size and margin. */
const BUTTON_ROOM_PIXELS = 32;

interface Dress {
  host: HTMLElement;
  look: Look;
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

export function dressLayer(layer: Layer, { host, look, canvas, button, fade }: Dress): void {
  const { options, background, colors, onLight } = look;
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

/** The layer would scroll away with the content of a host that scrolls by itself. */
export function holdAgainstScroll(host: HTMLElement, layer: Layer, signal: AbortSignal): void {
  function hold(): void {
    for (const child of layer.root.querySelectorAll<HTMLElement>('.back, .label, button')) {
      child.style.translate = `${host.scrollLeft}px ${host.scrollTop}px`;
    }
  }
  listen(
    host,
    'scroll',
    (event) => event.target === host && host !== document.body && hold(),
    signal,
  );
}

/**
 * The host's stacking context would trap a drop-down under the page's later content. So the host
 * takes the level of what floats in it, and looks again whenever a menu may be opening.
 */
export function liftForDropDowns(host: HTMLElement, patch: Patch, signal: AbortSignal): void {
  if (host === document.body || getComputedStyle(host).zIndex !== 'auto') return;
  let lifted = 0;
  let timer = 0;
  function lift(): void {
    let level = 0;
    for (const child of host.querySelectorAll('*')) {
      const { position, zIndex } = getComputedStyle(child);
      if (/absolute|fixed/.test(position)) level = Math.max(level, Number(zIndex) || 0);
    }
    if (!signal.aborted && level !== lifted) patch('z-index', `${(lifted = level) || 'auto'}`);
  }
  function liftSoon(event?: Event): void {
    if (event?.type === 'pointerenter' && event.target !== host) return;
    clearTimeout(timer);
    timer = setTimeout(lift);
  }
  liftSoon();
  listen(host, 'pointerenter focusin click', liftSoon, signal);
}
