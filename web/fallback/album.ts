// Which of a scene's photos suits a background.
import type { Size } from '../engine/protocol.ts';
import type { Values } from '../options/spec.ts';
import type { Recipe } from './coloring.ts';
import type { Fit } from './fitting.ts';

export interface Print {
  /** The name to load its `Photo` by. */
  file: string;
  /** Of that file's content. The build adds it. */
  hash?: string;
  /** The box that the scene was in, in CSS pixels. */
  box: Size;
  fit: Fit;
}

/** One look of a scene, in boxes of one or more shapes. */
export interface Series {
  /** The values that it stands for: of options, and of `masked` and `onLight`. */
  when: Values;
  /** The strength of glows to draw behind it, from 0 to 1. Compression would band the scene's own. */
  haze?: number;
  prints: Print[];
}

/** What is fetched for a print. */
export interface Photo {
  /** WebP, in base64. Safari's Lockdown Mode, which gets the fallback, has no AVIF. */
  image: string;
  onDark: Recipe;
  onLight: Recipe;
}

/** A `row` is for boxes at least this many times as wide as they are high. */
const ROW_ASPECT = 4;

/** The series whose values all hold, best first. */
export function seriesFor(album: Series[], options: Values, onLight: boolean): Series[] {
  const values: Values = { ...options, masked: !!(options.text || options.mask), onLight };
  const holds = ({ when }: Series) => Object.keys(when).every((key) => values[key] === when[key]);
  return album.filter(holds).reverse();
}

/** The prints, nearest in shape first. */
export function byShape(prints: Print[], [width, height]: Size): Print[] {
  function mismatch({ box, fit }: Print): number {
    if (fit === 'row') return width < ROW_ASPECT * height ? Number.MAX_VALUE : 0;
    return Math.abs(Math.log((box[0] * height) / (box[1] * width)));
  }
  return [...prints].sort((first, second) => mismatch(first) - mismatch(second));
}
