// Reads a `duration` as people type it.
import { refusal, toText } from '../options/messages.ts';
import { plain } from '../options/typing.ts';

const LONGEST_MS = 600_000;

/** In milliseconds, which may be written as in CSS. A bad one is passed to `refuse`, and is 0. */
export function readDuration(given: unknown, refuse: (message: string) => void): number {
  const [, digits, unit] = /^(.*?)(m?s)?$/.exec(plain(toText(given || 0)).toLowerCase())!;
  const ms = Number(digits || NaN) * (unit === 's' ? 1000 : 1);
  if (ms >= 0 && ms <= LONGEST_MS) return ms;
  refuse(refusal('duration', given, `it must be a number of milliseconds from 0 to ${LONGEST_MS}`));
  return 0;
}
