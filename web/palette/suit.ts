// Brings a colour to a lightness that suits its job and the backdrop. Its hue stays.
import type { Lab } from './oklab.ts';

/**
 * For each Tone of cpp/core/options.hpp, the least and the most lightness: on a dark backdrop as a
 * share of the way from it to white, and then on a light one as a share of its own.
 */
const BANDS = [
  [0.5, 0.9, 0.45, 0.64],
  [0.76, 0.96, 0.3, 0.56],
  [0.2, 0.26, 0.82, 0.88],
  [0.82, 0.9, 0.88, 0.96],
  [0.3, 0.76, 0.82, 0.9],
];
/** A yellow is only itself while it is light, so it is darkened less, and leans to amber. */
const YELLOW_ROOM = 3;
const AMBER_RADIANS = 0.9;
const MOST_LEAN = 1.5;
/** A navy that is lifted, or a pastel that is deepened, gains chroma up to this many times. */
const MOST_GAIN = 1.8;

/** In proportion to the chroma that there is room for. */
const room = (lightness: number): number => lightness * lightness * (1.01 - lightness);

/** `shift` moves the result away from the backdrop. */
export function suit(color: Lab, tone: number, [backdrop]: Lab, onLight: boolean, shift = 0): Lab {
  const [had, a, b, alpha] = color;
  const [least, most] = BANDS[tone]!.slice(2 * +onLight).map((share) =>
    onLight ? backdrop * share : backdrop + (1 - backdrop) * share,
  ) as Lab;
  const yellow = Math.max(b - Math.abs(a) / 2, 0);
  const kept = Math.min(Math.max(had, least), most + YELLOW_ROOM * yellow * room(most));
  const lightness = Math.min(kept + (onLight ? -shift : shift), 0.96);
  const gain = Math.min(room(lightness) / room(had), MOST_GAIN);
  const lean = Math.min(Math.max(had - lightness, 0) * AMBER_RADIANS, MOST_LEAN * yellow);
  return [lightness, gain * (a + lean * b), gain * (b - lean * a), alpha];
}
