// How input that can make no page is turned down.
import { refusal } from '../options/messages.ts';

/** A mistake in the input, which is told without a stack. Any other error is a bug of ours. */
export class Refused extends Error {}

export function refuse(name: string, value: unknown, reason: string): never {
  throw new Refused(refusal(name, value, reason));
}
