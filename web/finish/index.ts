// Has the browser's compositor give a layer its grain, opacity and fade. Nothing here runs per frame.
import { create, isCanvas } from '../common/dom.ts';
import { messageOf } from '../common/errors.ts';
import { keyed, onAbort } from '../common/lifetime.ts';
import type { Picture, Zone } from '../engine/protocol.ts';
import { toCss } from '../options/color.ts';
import type { ColorReader } from '../options/resolve.ts';
import { fadesOf, maskOf } from './fade.ts';
import { drawGrain, GRAIN_DEPTH } from './grain.ts';
import { veilOf } from './opacity.ts';
import { type Finishing, grainOf } from './wanted.ts';
import { allowForFinish } from './zones.ts';

export interface Masks<Request> {
  /** Changes whenever the mask does. */
  maskSource(request: Request): unknown;
  mask(request: Request): Promise<Picture | undefined>;
}

const OVER_THE_SCENE = 'position:absolute;inset:0;z-index:1';

/**
 * `filled` is the layer's `back`, or the site's own canvas under it. Returns a function to call after
 * any change, which gives the zones that the scene must then keep to.
 */
export function createFinish<Request extends Finishing>(
  back: HTMLElement,
  filled: HTMLElement,
  colors: ColorReader,
  masks: Masks<Request>,
  signal: AbortSignal,
): (request: Request, isFallback: boolean) => Zone[] {
  const graining = keyed(signal);
  const styling = keyed(signal);
  const veil = create('div', back);
  let specks: HTMLCanvasElement | undefined;
  onAbort(signal, () => veil.remove());

  function layGrain(request: Request, life: AbortSignal): void {
    // An image of a tile would need a Content Security Policy's leave, and a canvas does not.
    const canvas = (specks = create('canvas'));
    onAbort(life, () => canvas.remove());
    masks.mask(request).then((mask) => {
      if (life.aborted) return;
      drawGrain(canvas, request.pixels, request.box, mask);
      veil.before(canvas);
    }, messageOf);
  }

  return (request, isFallback) => {
    const speck = GRAIN_DEPTH * grainOf(request, isFallback);
    const source = speck && JSON.stringify([request.pixels, masks.maskSource(request)]);
    graining(source, (life) => layGrain(request, life));
    if (specks) specks.style.cssText = `${OVER_THE_SCENE};opacity:${speck}`;

    const [red, green, blue] = request.background;
    const [alpha, opacity] = veilOf(request);
    veil.style.cssText = `${OVER_THE_SCENE};background:${toCss([red, green, blue, alpha])}`;

    const fades = fadesOf(request.options);
    styling([opacity, fades].join(), (life) => {
      const style = { opacity: opacity < 1 ? opacity : '', mask: maskOf(fades) };
      Object.assign(back.style, style, { isolation: 'isolate' });
      if (!isCanvas(filled)) return;
      // An animation styles the site's element without touching what the site has set on it.
      const held = filled.animate(style, { fill: 'forwards' });
      onAbort(life, () => held.cancel());
    });
    const page = fades[0] ? colors.backdrop([0, 0, 0, 0]) : request.backdrop;
    return allowForFinish(request, fades, speck, page);
  };
}
