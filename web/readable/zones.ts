// Gathers pieces of text into a few zones, and says what the scene may be behind each.
import type { Region, Rgba, Zone } from '../engine/protocol.ts';
import { isDarkText, luminance } from '../options/color.ts';
import { type Limits, limitsFor, type Paint } from './limits.ts';

/** Text of one paint that is this near is one zone. */
const JOIN_PIXELS = 24;
const MAJORITY = 3;
const MAX_REMEMBERED = 256;

export interface Patch {
  region: Region;
  paint: Paint;
  key: string;
}

const remembered = new Map<string, Limits>();
const areaOf = ([left, top, right, bottom]: Region): number => (right - left) * (bottom - top);

/** Adds text to the patch of the same paint that it touches, or else as a new one. */
export function addTo(patches: Patch[], region: Region, paint: Paint): void {
  const key = JSON.stringify(paint);
  const near = patches.find(({ key: other, region: sides }) => {
    return (
      other === key &&
      [0, 1].every(
        (axis) =>
          sides[axis]! - JOIN_PIXELS < region[axis + 2]! &&
          region[axis]! - JOIN_PIXELS < sides[axis + 2]!,
      )
    );
  });
  if (near)
    near.region = near.region.map((side, at) =>
      (at < 2 ? Math.min : Math.max)(side, region[at]!),
    ) as Region;
  else patches.push({ region, paint, key });
}

/** Whether the patches that pass a test far outweigh the rest, by area. */
function mostly<Voter extends Patch>(patches: Voter[], test: (patch: Voter) => boolean): boolean {
  return (
    patches.reduce((sum, patch) => sum + areaOf(patch.region) * (test(patch) ? 1 : -MAJORITY), 0) >
    0
  );
}

/** While the theme is `inFlux`, text that cannot be read on the backdrop is left to settle. */
export function zonesOf(
  patches: Patch[],
  backdrop: Rgba,
  insists: boolean,
  inFlux: boolean,
): Zone[] {
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const limited = patches.map((patch) => {
    const key = [patch.key, backdrop, insists].join();
    if (!remembered.has(key)) remembered.set(key, limitsFor(patch.paint, backdrop, insists));
    return { ...patch, limits: remembered.get(key)! };
  });
  const behind = luminance(backdrop);
  const fights = ([floor, ceiling]: Limits): boolean => floor > behind || ceiling < behind;
  const binding = limited.filter(({ limits }) => {
    return (limits[0] > 0 || limits[1] < 1) && !(inFlux && fights(limits));
  });
  const mostFight = mostly(binding, ({ limits }) => fights(limits));
  return binding.map(({ region, limits }) => [...region, ...limits, mostFight || !fights(limits)]);
}

export function isMostlyDark(patches: Patch[]): boolean | undefined {
  // Text on a card takes its tone from the card, and says nothing of the page.
  const bare = patches.filter(
    ({ paint }) => paint.colors[0] && paint.sheets.every(([card]) => card[3] < 0.5),
  );
  return bare.length ? mostly(bare, ({ paint }) => paint.colors.every(isDarkText)) : undefined;
}
