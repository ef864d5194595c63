// Where a layer eases into the page. Each fade runs over a stretch of depth, as a share of the box.
import type { Values } from '../options/spec.ts';

/** The sides are a quarter turn apart, clockwise. */
const PLACES = ['top', 'right', 'bottom', 'left', 'center'];
export const CENTER = 4;
/** With fewer, the eye finds the joints between them. */
const STEPS = 32;

/** Nothing shows up to the depth `from`, and everything from `from + size` on. */
export type Fade = [place: number, from: number, size: number];

export function fadesOf({ fade = [], fadeSize }: Values): Fade[] {
  const [named, size] = [fade as string[], fadeSize as number];
  return PLACES.flatMap((name, place): Fade[] => {
    const isNamed = named.includes(name) || (place < CENTER && named.includes('edges'));
    return isNamed && size ? [[place, place < CENTER ? 0 : size / 2, size]] : [];
  });
}

/** Smootherstep. It starts and ends with neither slope nor curvature, so no line shows there. */
function ease(along: number): number {
  const part = Math.min(Math.max(along, 0), 1);
  return part ** 3 * (part * (6 * part - 15) + 10);
}

/** A gradient's stops, from the start of a fade to its end. */
export const STOPS = Array.from({ length: STEPS + 1 }, (_, step): [number, string] => [
  step / STEPS,
  `rgb(0 0 0/${ease(step / STEPS)})`,
]);

/** How much of the layer shows at a point, which is in shares of the box. */
export function shownAt(fades: Fade[], x: number, y: number): number {
  const depths = [y, 1 - x, 1 - y, x, Math.hypot(x - 0.5, y - 0.5)];
  return fades.reduce(
    (shown, [place, from, size]) => shown * ease((depths[place]! - from) / size),
    1,
  );
}

/** The value of the CSS property `mask`. */
export function maskOf(fades: Fade[]): string {
  const layers = fades.map(([place, from, size]) => {
    const stops = STOPS.map(([along, color]) => `${color} ${100 * (from + along * size)}%`);
    const shape =
      place < CENTER ? `linear-gradient(${180 + 90 * place}deg` : 'radial-gradient(100% 100%';
    return `${shape},${stops}) intersect`;
  });
  return layers.join();
}
