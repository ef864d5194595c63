// One number or colour on its way to another.
import type { Rgba } from '../engine/protocol.ts';
import { fromLab, toLab } from '../palette/oklab.ts';

export type Easable = number | Rgba;

export interface Tween {
  from: Easable;
  to: Easable;
  ms: number;
  elapsedMs: number;
  /** It took over from another. A slow start would stall it, if that happens on every frame. */
  moving: boolean;
}

/** `auto` is NaN to the engine, and a list of choices is an array too. */
export function isEasable(value: unknown): value is Easable {
  return Number.isFinite(value) || Number.isFinite((value as Rgba | undefined)?.[3]);
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** As in CSS, a colour counts by its alpha, so one that comes from `transparent` is never grey. */
function mixColors(from: Rgba, to: Rgba, share: number): Rgba {
  const alpha = mix(from[3], to[3], share);
  const end = toLab(to);
  const lab = toLab(from).map((part, at) => {
    return at < 3 ? mix(part, end[at]!, (share * to[3]) / alpha || 0) : alpha;
  });
  return fromLab(lab as Rgba);
}

export function valueOf({ from, to, ms, elapsedMs, moving }: Tween): Easable {
  const time = elapsedMs / ms;
  const share = time * (moving ? 2 - time : time * (3 - 2 * time));
  return typeof from === 'number'
    ? mix(from, to as number, share)
    : mixColors(from, to as Rgba, share);
}
