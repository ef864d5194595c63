// Finds the recipe that best turns a photo into what the scene draws in other colours.
import type { Rgba } from '../../web/engine/protocol.ts';
import {
  ALPHA,
  readTraits,
  type Recipe,
  termsOf,
  TRAIT_COUNT,
} from '../../web/fallback/coloring.ts';

/** The scene in some colours, over nothing: RGBA bytes, not premultiplied. */
export interface Sample {
  colors: Rgba[];
  pixels: Uint8Array;
  /** How much it matters. */
  weight: number;
}

/** Keeps weights small where traits are nearly alike, so that compression noise is not amplified. */
const RIDGE = 1e-4;
const DECIMALS = 3;

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** Gauss-Jordan elimination, of a positive definite matrix whose last column is the right side. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[column]! / pivot[column]!;
      pivot.forEach((value, index) => (row[index]! -= factor * value));
    }
  });
  return rows.map((row, index) => row.at(-1)! / row[index]!);
}

/** For each trait, its sum over the photo when multiplied by `valueAt`. */
function traitSums(
  photo: Uint8Array,
  valueAt: (at: number, traits: Float64Array) => number,
): number[] {
  const traits = new Float64Array(TRAIT_COUNT);
  const sums = zeros(TRAIT_COUNT);
  for (let at = 0; at < photo.length; at += 4) {
    readTraits(photo, at, traits);
    const value = valueAt(at, traits);
    for (let trait = 0; trait < TRAIT_COUNT; trait++) sums[trait]! += value * traits[trait]!;
  }
  return sums;
}

/** Ridge regression. With `keepsBlack`, where the photo is black nothing at all is drawn. */
export function fitRecipe(photo: Uint8Array, samples: Sample[], keepsBlack: boolean): Recipe {
  // The last trait is the constant.
  const used = TRAIT_COUNT - Number(keepsBlack);
  const products = zeros(used).map((_, trait) => traitSums(photo, (_, traits) => traits[trait]!));
  return [0, 1, 2, ALPHA].map((channel) => {
    const termCount = termsOf(samples[0]!.colors, channel).length;
    const count = termCount * used;
    const rows = zeros(count).map(() => zeros(count + 1));
    for (const { colors, pixels, weight } of samples) {
      const terms = termsOf(colors, channel);
      const wanted = traitSums(photo, (at) => {
        return (pixels[at + ALPHA]! / 255) * (channel === ALPHA ? 1 : pixels[at + channel]! / 255);
      });
      const termOf = (unknown: number) => terms[Math.floor(unknown / used)]!;
      rows.forEach((row, first) => {
        const factor = weight * termOf(first);
        for (let second = 0; second < count; second++) {
          row[second]! += factor * termOf(second) * products[first % used]![second % used]!;
        }
        row[count]! += factor * wanted[first % used]!;
        row[first]! += weight * RIDGE * (products[3]![3]! + 1);
      });
    }
    const weights = solve(rows).map((weight) => Number(weight.toFixed(DECIMALS)));
    return zeros(termCount).map((_, term) => weights.slice(term * used, (term + 1) * used));
  });
}
