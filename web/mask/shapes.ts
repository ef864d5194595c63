// Tells the shapes of a picture from what surrounds them: transparency, or a ground of one colour.

/** A picture is examined as a square of this many pixels a side. */
export const SIDE = 384;
/** A picture with more of it opaque than this has no shape of its own. */
const OPAQUE_SHARE = 0.97;
/** Of the picture's rim, this much must be of one colour for that to be a ground. */
const GROUND_SHARE = 0.6;
/** In levels of 255: how far a JPEG's noise strays from the ground, and a flat colour from itself. */
export const NOISE = 24;
const FLAT = 3;
/** This far from the ground is always a shape, so that small grey print shows beside black. */
const SOLID = 128;
/** The faintest colours of a logo may be as rare as this. */
const FAINT_SHARE = 0.05;

export interface Ground {
  color: number[];
  /** How far from it the faintest of the shapes is. */
  contrast: number;
}

/** Left, top, right and bottom, as shares of the picture. */
export type Bounds = [number, number, number, number];

export interface Shapes {
  /** Whether it has no transparent part at all. */
  opaque: boolean;
  ground?: Ground;
  /** Nothing if the picture is empty. */
  bounds?: Bounds;
}

function distance(data: Uint8ClampedArray, at: number, color: number[]): number {
  return Math.max(
    Math.abs(data[at]! - color[0]!),
    Math.abs(data[at + 1]! - color[1]!),
    Math.abs(data[at + 2]! - color[2]!),
  );
}

function quantile(levels: number[], share: number): number {
  return new Uint8Array(levels).sort()[Math.floor(levels.length * share)]!;
}

function groundOf(data: Uint8ClampedArray): Ground | undefined {
  const rim: number[] = [];
  for (let step = 1; step < SIDE - 1; step++) {
    for (const line of [1, SIDE - 2]) rim.push(4 * (line * SIDE + step), 4 * (step * SIDE + line));
  }
  const onRim = (measure: (at: number) => number, share: number) =>
    quantile(rim.map(measure), share);
  const color = [0, 1, 2].map((channel) => onRim((at) => data[at + channel]!, 0.5));
  if (onRim((at) => distance(data, at, color), GROUND_SHARE) > NOISE) return undefined;

  // The soft edge of a shape is no colour of the logo, so only flat places count, if it has any.
  const flat: number[] = [];
  let farthest = 0;
  for (let at = 4 * SIDE; at < data.length; at += 4) {
    const here = distance(data, at, color);
    farthest = Math.max(farthest, here);
    const isLike = (back: number) => Math.abs(here - distance(data, at - back, color)) < FLAT;
    if (here > 1.5 * NOISE && isLike(4) && isLike(4 * SIDE)) flat.push(here);
  }
  return farthest > 1.5 * NOISE
    ? { color, contrast: quantile(flat, FAINT_SHARE) ?? farthest }
    : undefined;
}

/** Makes the ground transparent, and keeps the soft edges of the shapes. */
export function liftGround(data: Uint8ClampedArray, { color, contrast }: Ground): void {
  const solid = Math.min(0.8 * contrast, SOLID);
  for (let at = 0; at < data.length; at += 4) {
    const share = (distance(data, at, color) - NOISE) / (solid - NOISE);
    if (share < 1) data[at + 3]! *= share;
  }
}

export function findShapes(data: Uint8ClampedArray): Shapes {
  let alphas = 0;
  for (let at = 3; at < data.length; at += 4) alphas += data[at]!;
  const opacity = alphas / (255 * SIDE * SIDE);
  const ground = opacity > OPAQUE_SHARE ? groundOf(data) : undefined;
  if (ground) liftGround(data, ground);

  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    if (data[4 * pixel + 3]! < FLAT) continue;
    left = Math.min(left, pixel % SIDE);
    right = Math.max(right, (pixel % SIDE) + 1);
    bottom = Math.floor(pixel / SIDE) + 1;
    top = Math.min(top, bottom - 1);
  }
  // A pixel more on each side, for a tip that was too fine to see.
  const share = (edge: number) => Math.min(Math.max(edge / SIDE, 0), 1);
  const bounds = [left - 1, top - 1, right + 1, bottom + 1].map(share) as Bounds;
  return { opaque: opacity > 0.999, ground, bounds: right ? bounds : undefined };
}
