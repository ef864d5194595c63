// Gives a scene's photo the colours that the options ask for. Each premultiplied channel of the
// result is a weighted sum of a pixel's traits, and each weight is a weighted sum of the colours'
// terms. `npm run photos` finds those inner weights, the recipe, by watching the scene.
import type { Rgba } from '../engine/protocol.ts';

/** For red, green, blue and alpha: for each of the colours' terms, a weight for each trait. */
export type Recipe = number[][][];

export const TRAIT_COUNT = 7;
export const ALPHA = 3;
/** Between these brightnesses, what a photo shows turns from a halo to a body. */
const [HALO, BODY] = [0.12, 0.3];

/** The greatest channel tells how much is drawn there, and the least how white it is. */
export function readTraits(pixels: ArrayLike<number>, at: number, traits: Float64Array): void {
  const red = (traits[0] = pixels[at]! / 255);
  const green = (traits[1] = pixels[at + 1]! / 255);
  const blue = (traits[2] = pixels[at + 2]! / 255);
  const most = (traits[3] = Math.max(red, green, blue));
  traits[4] = Math.min(red, green, blue);
  traits[5] = Math.min(Math.max((most - HALO) / (BODY - HALO), 0), 1);
  traits[6] = 1;
}

/** What a channel may follow. A square allows for shades that deepen, as a dye's do. */
export function termsOf(colors: Rgba[], channel: number): number[] {
  const terms = colors.flatMap((color) => {
    const [red, green, blue, alpha] = color;
    if (channel === ALPHA) return [alpha, alpha * Math.max(red, green, blue)];
    return [alpha * color[channel]!, alpha * color[channel]! ** 2];
  });
  return [1, ...terms];
}

/** Colours a photo's RGBA bytes in place. */
export type Colorer = (pixels: Uint8ClampedArray) => void;

export function colorer(recipe: Recipe, colors: Rgba[]): Colorer {
  const weights = new Float64Array(4 * TRAIT_COUNT);
  recipe.forEach((rows, channel) => {
    termsOf(colors, channel).forEach((term, row) => {
      rows[row]?.forEach(
        (weight, trait) => (weights[channel * TRAIT_COUNT + trait]! += weight * term),
      );
    });
  });
  const traits = new Float64Array(TRAIT_COUNT);
  function mix(channel: number): number {
    let sum = 0;
    for (let trait = 0; trait < TRAIT_COUNT; trait++) {
      sum += weights[channel * TRAIT_COUNT + trait]! * traits[trait]!;
    }
    return Math.min(sum, 1);
  }
  return (pixels) => {
    for (let at = 0; at < pixels.length; at += 4) {
      readTraits(pixels, at, traits);
      const red = mix(0);
      const green = mix(1);
      const blue = mix(2);
      const alpha = Math.max(mix(ALPHA), red, green, blue, 1e-6);
      pixels[at] = (255 * red) / alpha;
      pixels[at + 1] = (255 * green) / alpha;
      pixels[at + 2] = (255 * blue) / alpha;
      pixels[at + 3] = 255 * alpha;
    }
  };
}
