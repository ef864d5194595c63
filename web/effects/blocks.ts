// For an effect whose cells are flat squares. The canvas gets one pixel for each, and the browser
// enlarges it for nothing.
import type { Size } from '../engine/protocol.ts';
import type { EffectPart } from './define.ts';

/** With fewer across, the last one's overhang would make the engine take a cell for two pixels. */
const FEWEST_CELLS = 4;

export const shrink: EffectPart['shrink'] = (settings) => {
  const { box, pixels } = settings;
  const size = settings.effect![1];
  const cell = Math.round((size * pixels[0]) / box[0]);
  const cells = pixels.map((side) => Math.ceil(side / cell)) as Size;
  if (cells[0] < FEWEST_CELLS) return undefined;

  const [wider, taller] = cells.map((count, axis) => (count * cell) / pixels[axis]!) as Size;
  settings.pixels = cells;
  // Each cell that text touches must have its middle in the zone, on this canvas and in a snapshot.
  settings.zones = settings.zones.map(([left, top, right, bottom, ...limits]) => [
    left / wider - size / 2,
    top / taller - size / 2,
    right + size / 2,
    bottom + size / 2,
    ...limits,
  ]);
  return { width: `${100 * wider}%`, height: `${100 * taller}%`, imageRendering: 'pixelated' };
};
