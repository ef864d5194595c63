// Gives a site's `colors` to a photo of a scene that fills its box. A pixel's hue picks its place on
// the ramp, and its lightness says how it is lit.
import type { Rgba } from '../engine/protocol.ts';
import type { Resolved } from '../options/resolve.ts';
import type { Colorer } from './coloring.ts';

/** Tone::Field of cpp/core/options.hpp. */
const FIELD = 4;
/** The lightness in a photo that shows the ramp's colour as it is. */
const MIDDLE = 0.5;
/** A pastel is raised to this power in letters on a light page, so that they can be read. */
const LETTER_DEPTH = 5;

/** Nothing where the photo's recipe is to colour it instead. */
export function dyer({ table, values, options, colors, onLight }: Resolved): Colorer | undefined {
  const ramp = Object.keys(table.ramp).map((name) => values[name] as Rgba);
  if (table.rampTone !== FIELD || !ramp[0]![3]) return undefined;
  const masked = options.text || options.mask;
  return (pixels) => {
    for (let at = 0; at < pixels.length; at += 4) {
      const warmth = (pixels[at]! - pixels[at + 2]!) / 255;
      const light = (pixels[at]! + pixels[at + 1]! + pixels[at + 2]!) / (3 * 255 * MIDDLE) - 1;
      const place = (0.5 + 0.499 * Math.tanh(1.6 * warmth + 0.25)) * (ramp.length - 1);
      const [from, to] = [ramp[place | 0]!, ramp[(place | 0) + 1]!];
      // Towards the backdrop it thins out. Away from it, it whitens on dark and deepens on light.
      const away = onLight ? -light : light;
      const gain = Math.max(away, 0);
      for (let channel = 0; channel < 3; channel++) {
        const dye = from[channel]! + (to[channel]! - from[channel]!) * (place % 1);
        const depth = (masked ? LETTER_DEPTH : 1) + gain;
        pixels[at + channel] = 255 * (onLight ? dye ** depth : dye + (1 - dye) * 0.7 * gain);
      }
      pixels[at + 3] = 255 * colors[0]![3] * (masked ? 1 : Math.min(1 + 1.2 * away, 1));
    }
  };
}
