// The values of `iColors` and `iColorCount`.
import type { Rgba } from '../engine/protocol.ts';
import { COLOR_COUNT, COLORS, FIRST_COLOR, slotName } from '../engine/shader-slots.ts';
import type { ColorReader, Resolved } from '../options/resolve.ts';
import type { Values } from '../options/spec.ts';
import { splitColors } from '../palette/list.ts';

/** `iColors` is the site's `colors` just as they are, or else the scene's own three. */
export function addColors(resolved: Resolved, given: Values, colors: ColorReader): void {
  const listed = splitColors(`${given.colors ?? ''}`)
    .slice(0, COLORS)
    .map((color, place) => colors.read(`colors${place}`, color));
  const isListed = listed[0] && listed.every(Boolean);
  const palette = isListed ? (listed as Rgba[]) : [];
  Object.keys(resolved.table.roles).forEach((name, place) => {
    if (!isListed || name in given)
      palette[Math.min(place, palette.length)] = resolved.colors[place]!;
  });
  for (let place = 0; place < COLORS; place++) {
    resolved.values[slotName(FIRST_COLOR + place)] = palette[place % palette.length]!;
  }
  resolved.values[COLOR_COUNT] = palette.length;
}
