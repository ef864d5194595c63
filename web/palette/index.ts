// Draws any scene in the site's `colors`. Each colour option takes one by the role that it declares,
// and a scene with a ramp takes them all. It is fetched only when there are `colors`.
import type { Rgba } from '../engine/protocol.ts';
import { refusal } from '../options/messages.ts';
import type { ColorReader, Resolved } from '../options/resolve.ts';
import type { Values } from '../options/spec.ts';
import { A_PALETTE, MAX_COLORS, splitColors } from './list.ts';
import { blend, fromLab, type Lab, toLab } from './oklab.ts';
import { suit } from './suit.ts';

/** A lone colour is joined by a stronger and a softer one, this far from it in lightness. */
const LONE_SHIFTS = [0, 0.14, -0.08];
/** One over the chroma of a vivid colour, which tints a background as much as the scene's own did. */
const TINT = 4;

function recolor(resolved: Resolved, given: Values, palette: Lab[]): void {
  const { table, values, backdrop, onLight } = resolved;
  const suited = (tone: number): Lab[] => {
    const to = (color: Lab, shift?: number) => suit(color, tone, toLab(backdrop), onLight, shift);
    return palette[1]
      ? palette.map((color) => to(color))
      : LONE_SHIFTS.map((shift) => to(palette[0]!, shift));
  };
  // A background that the site did not choose trades its own tint for the palette's.
  if (!given.background) {
    const [lightness, ...tint] = toLab(backdrop);
    const [, a, b] = palette[0]!;
    const share = TINT * Math.hypot(tint[0], tint[1]);
    resolved.background = resolved.backdrop = fromLab([lightness, a * share, b * share, 1]);
  }
  const ramp = suited(table.rampTone);

  resolved.colors = Object.entries(table.roles).map(([name, [place, tone]]) => {
    const own = values[name] as Rgba;
    if (name in given) {
      if (tone === table.rampTone) ramp[place] = toLab(own);
      return own;
    }
    const colors = suited(tone);
    const color = fromLab(colors[place] ?? blend(colors[0]!, colors[1]!, 0.5));
    // A preset that is faint stays so.
    color[3] *= own[3];
    return (values[name] = color);
  });

  for (const name of table.addHues) if (!(name in given)) values[name] = 0;
  Object.keys(table.ramp).forEach((name, stop, stops) => {
    const place = (stop * (ramp.length - 1)) / (stops.length - 1);
    // Eased, so that more of the ramp is the site's own colours, and less is blends.
    const share = (place % 1) ** 2 * (3 - 2 * (place % 1));
    values[name] = fromLab(blend(ramp[Math.floor(place)]!, ramp[Math.ceil(place)]!, share));
    values[name][3] = 1;
  });
}

/** Returns what lays `colors` over resolved options. A bad list leaves the last good one. */
export function createPalette(
  read: ColorReader['read'],
  refuse: (message: string) => void,
): (resolved: Resolved, given: Values) => void {
  let palette: Lab[] = [];
  return (resolved, given) => {
    const text = `${given.colors ?? ''}`;
    const colors = splitColors(text).map(
      (color, place) => place < MAX_COLORS && read(`colors${place}`, color),
    );
    if (colors.every((color) => !!color)) palette = colors.map(toLab);
    else refuse(refusal('colors', text, `it must be ${A_PALETTE}`));
    if (palette[0]) recolor(resolved, given, palette);
  };
}
