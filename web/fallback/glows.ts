// Soft lights in a scene's colours, as a haze behind its photo, or in place of one.
import type { Rgba, Size } from '../engine/protocol.ts';
import { toCss } from '../options/color.ts';

const WASH_STRENGTH = 0.25;
const GLOW_STRENGTH = 0.3;
const GLOW_STOPS = 8;

/** A linear congruential generator, started from the seed's characters. */
function randomFrom(seed: string): () => number {
  let state = 1;
  const next = (extra = 0): number => {
    state = (Math.imul(state + extra, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  for (const letter of seed) next(letter.codePointAt(0)! * 7919);
  return () => next();
}

/** A colour as CSS, with its alpha scaled. */
export function faded([red, green, blue, alpha]: Rgba, strength = 1): string {
  return toCss([red, green, blue, alpha * strength]);
}

export function drawGlows(
  context: CanvasRenderingContext2D,
  [width, height]: Size,
  colors: Rgba[],
  seed: string,
  strength = 1,
): void {
  const random = randomFrom(seed);
  // The wash keeps masked text whole, wherever the glows fall.
  context.fillStyle = faded(colors[0] ?? [0.5, 0.5, 0.5, 1], WASH_STRENGTH * strength ** 2);
  context.fillRect(0, 0, width, height);
  for (const color of [...colors, ...colors]) {
    const [x, y] = [random() * width, random() * height];
    const glow = context.createRadialGradient(x, y, 0, x, y, Math.max(width, height) / 2);
    for (let stop = 0; stop <= 1; stop += 1 / GLOW_STOPS) {
      glow.addColorStop(stop, faded(color, GLOW_STRENGTH * strength * (1 - stop * stop) ** 3));
    }
    context.fillStyle = glow;
    context.fillRect(0, 0, width, height);
  }
}
