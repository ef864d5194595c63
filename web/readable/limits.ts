// From the way that text is painted to the luminance that the scene may have behind it.
import type { Rgba } from '../engine/protocol.ts';
import { luminance, over } from '../options/color.ts';

/** An element that the text is in, as far as it changes what is seen. */
export type Sheet = [background: Rgba, opacity: number];

export interface Paint {
  /** One colour, or the stops of a gradient. None if they cannot be known. */
  colors: Rgba[];
  /** From the outermost in. */
  sheets: Sheet[];
  /** The contrast that WCAG asks for. */
  ratio: number;
}

export type Limits = [floor: number, ceiling: number];

/** Allows for 8-bit colour, and for the quick formula in the shader. */
const SAFETY = 1.05;
/** Text with less contrast than this cannot be read on the backdrop at all. */
const ILLEGIBLE = 2;
const BISECTIONS = 9;
const GREY = [7];
/** As bits of red, green and blue. Through something translucent, the scene's hue matters too. */
export const EVERY_HUE = [1, 2, 3, 4, 5, 6, 7];

/** What is seen of a colour inside the sheets, over the scene. */
function seen(color: Rgba, sheets: Sheet[], scene: Rgba, depth = 0): Rgba {
  const [background, opacity] = sheets[depth] ?? [];
  if (!background) return over(color, scene);
  const [red, green, blue] = seen(color, sheets, over(background, scene), depth + 1);
  return over([red, green, blue, opacity!], scene);
}

/** Above 1 where the text is the lighter, and below 1 where it is the darker. */
function contrastOver(scene: Rgba, color: Rgba, sheets: Sheet[]): number {
  const flared = (ink: Rgba): number => luminance(seen(ink, sheets, scene)) + 0.05;
  return flared(color) / flared([0, 0, 0, 0]);
}

/** From black at 0, through the pure hue, to white at 1. */
function shadeOf(hue: number, level: number): Rgba {
  const channel = (bit: number): number =>
    Math.min(Math.max(2 * level - (hue & bit ? 0 : 1), 0), 1);
  return [channel(1), channel(2), channel(4), 1];
}

/** How far a hue can go from black, or else from white, and still read: a luminance, or nothing. */
export function lastThatReads(
  hue: number,
  dark: boolean,
  reads: (scene: Rgba) => boolean,
): number | undefined {
  let [good, bad] = dark ? [0, 1] : [1, 0];
  if (!reads(shadeOf(hue, good))) return undefined;
  if (reads(shadeOf(hue, bad))) good = bad;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (good + bad) / 2;
    if (reads(shadeOf(hue, middle))) good = middle;
    else bad = middle;
  }
  return luminance(shadeOf(hue, good));
}

/** The limit with the scene darker than the text, or else lighter. Nothing if that cannot do. */
function limitsOn(dark: boolean, { colors, sheets, ratio }: Paint): Limits | undefined {
  const limits: number[] = [];
  for (const color of colors) {
    const reads = (scene: Rgba): boolean => {
      return contrastOver(scene, color, sheets) ** (dark ? 1 : -1) >= ratio * SAFETY;
    };
    for (const hue of sheets.length || color[3] < 1 ? EVERY_HUE : GREY) {
      const limit = lastThatReads(hue, dark, reads);
      if (limit === undefined) return undefined;
      limits.push(limit);
    }
  }
  return dark ? [0, Math.min(...limits)] : [Math.max(...limits), 1];
}

/**
 * Keeps to the backdrop's side of the text. Where the ratio is out of reach there, the scene goes to
 * the backdrop, unless the text is illegible on that or the site `insists`: then it changes sides.
 */
export function limitsFor(paint: Paint, backdrop: Rgba, insists: boolean): Limits {
  const behind = luminance(backdrop);
  const contrasts = paint.colors.map((color) => contrastOver(backdrop, color, paint.sheets));
  if (!contrasts.length) return [behind, behind];
  const dark = contrasts.reduce((product, each) => product * each) > 1;
  const best = Math.max(...contrasts.map((each) => Math.max(each, 1 / each)));
  const opposite = (insists || best < ILLEGIBLE) && limitsOn(!dark, paint);
  return limitsOn(dark, paint) ?? (opposite || (dark ? [0, behind] : [behind, 1]));
}
