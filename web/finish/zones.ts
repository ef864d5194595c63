// The limits behind text are for what a visitor sees. This works back from them to the scene's own.
import type { Rgba, Zone } from '../engine/protocol.ts';
import { luminance, over } from '../options/color.ts';
import { EVERY_HUE, lastThatReads } from '../readable/limits.ts';
import { type Fade, shownAt } from './fade.ts';
import type { Finishing } from './wanted.ts';

const withAlpha = ([red, green, blue]: Rgba, alpha: number): Rgba => [red, green, blue, alpha];

/** `speck` is the opacity of the strongest grain, and `page` the colour that a fade goes to. */
export function allowForFinish(
  { zones, box, backdrop, options }: Finishing,
  fades: Fade[],
  speck: number,
  page: Rgba,
): Zone[] {
  return zones.map(([left, top, right, bottom, floor, ceiling, mayShade]) => {
    // A side's fade is deepest at a corner of the text, and the centre's at the point nearest to it.
    const along = (from: number, to: number, side: number): number[] =>
      [from, Math.min(Math.max(from, side / 2), to), to].map((pixels) => pixels / side);
    const leastShown = Math.min(
      ...along(left, right, box[0]).flatMap((x) =>
        along(top, bottom, box[1]).map((y) => shownAt(fades, x, y)),
      ),
    );

    /** A ceiling if `dark`, or else a floor. One that is out of reach leads to the backdrop. */
    function moved(limit: number, dark: boolean): number {
      const stricter = dark ? Math.min : Math.max;
      const reads = (scene: Rgba): boolean => {
        const grainy = over([+dark, +dark, +dark, speck], scene);
        const dimmed = over(withAlpha(grainy, options.opacity as number), backdrop);
        const faded = over(withAlpha(dimmed, leastShown), page);
        return [dimmed, faded].every((seen) => luminance(seen) < limit === dark);
      };
      const limits = EVERY_HUE.map((hue) => lastThatReads(hue, dark, reads));
      return stricter(...limits.map((found) => found ?? stricter(limit, luminance(backdrop))));
    }
    // Text of an unknown colour has the backdrop for both its limits, and no finish changes that.
    if (floor < ceiling)
      [floor, ceiling] = [floor && moved(floor, false), ceiling < 1 ? moved(ceiling, true) : 1];
    return [left, top, right, bottom, floor, ceiling, mayShade];
  });
}
