// `opacity` mixes a picture with its background, which may itself be see-through.
import type { Resolved } from '../options/resolve.ts';

/** That mix is a veil of the background's opaque colour, and then an opacity for both together. */
export function veilOf({ options, background }: Resolved): [veil: number, both: number] {
  const opacity = options.opacity as number;
  const veil = (1 - opacity) * background[3];
  return [veil && veil / (opacity + veil), opacity + veil];
}
