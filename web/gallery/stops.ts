// The values that a slider stops at: round numbers, closer together where a wide range is small.
import type { Option } from './catalog.ts';

const EVEN_STOPS = 100;
/** A range that reaches this many times its default is spaced by ratio. */
const WIDE = 10;
/** Preferred numbers (Renard's R20 series), for one decade. */
const DECADE = [10, 11, 12, 14, 16, 18, 20, 22, 25, 28, 32, 36, 40, 45, 50, 56, 63, 70, 80, 90];

function evenStops(min: number, max: number): number[] {
  const power = 10 ** Math.floor(Math.log10((max - min) / EVEN_STOPS));
  const step = power * [5, 2, 1].find((digit) => (max - min) / (digit * power) >= EVEN_STOPS - 1)!;
  const first = Math.ceil(min / step);
  return Array.from({ length: (max - min) / step + 1 }, (_, index) => (first + index) * step);
}

function ratioStops(lowest: number, max: number): number[] {
  const stops = [];
  for (let power = 10 ** Math.floor(Math.log10(lowest) - 1); power < max; power *= 10) {
    stops.push(...DECADE.map((digits) => digits * power));
  }
  return stops.filter((stop) => stop >= lowest);
}

/** Ascending. The ends of the range and the default are always among them. */
export function stopsOf({ kind, min = 0, max = 1, initial }: Option): number[] {
  // A count that is `auto` is some hundreds, however high it may go.
  const typical = typeof initial === 'number' ? initial : kind === 'integer' ? 100 : max;
  const isWide = min >= 0 && typical > 0 && max >= WIDE * typical;
  const stops = isWide ? ratioStops(min || typical / WIDE, max) : evenStops(min, max);
  const round = (stop: number) => (kind === 'integer' ? Math.round(stop) : +stop.toPrecision(6));
  const all = [min, max, ...(typeof initial === 'number' ? [initial] : []), ...stops.map(round)];
  return [...new Set(all)].filter((stop) => stop >= min && stop <= max).sort((a, b) => a - b);
}

/** What an arrow key adds to a typed number: the last digit in which the stops round it differ. */
export function fineStep({ kind }: Option, stops: number[], value: number): number {
  if (kind === 'integer') return 1;
  const at = Math.min(Math.max(nearestStop(stops, value), 1), stops.length - 2);
  return Math.min(1, 10 ** Math.floor(Math.log10((stops[at + 1]! - stops[at - 1]!) / 2) + 1e-6));
}

export function nearestStop(stops: number[], value: number): number {
  const gaps = stops.map((stop) => Math.abs(stop - value));
  return gaps.indexOf(Math.min(...gaps));
}
