import { glass_frag } from '../generated/effects.ts';
import { define, type EffectPart } from './define.ts';

/** In CSS pixels. A taller row would blur the calm behind text. */
const TALLEST_ROW = 4;
/** In device pixels. The engine tells such a canvas by its having under half the rows. */
const LOWEST_ROW = 2.5;

export const effect = define(glass_frag, 40, 14);

/** Along its ribs the picture is no finer than the scene, so the browser stretches fewer rows. */
export const shrink: EffectPart['shrink'] = (settings) => {
  const { box, pixels } = settings;
  const [, size, texels] = settings.effect!;
  const row = (Math.min(size / texels, TALLEST_ROW) * pixels[0]) / box[0];
  if (row < LOWEST_ROW) return undefined;
  settings.pixels = [pixels[0], Math.ceil(pixels[1] / row)];
  return { objectFit: 'fill' };
};
