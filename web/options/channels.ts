// What a shader's `channel0` to `channel3` may hold.
import { findName } from './names.ts';

/** Any other value is the URL of a picture. */
export const CHANNEL_WORDS = ['noise', 'previous'];

export const isChannel = (name: string): boolean => /^channel\d$/.test(name);

export function kindOf(channel: string): 'noise' | 'previous' | 'picture' | undefined {
  const word = findName(channel, CHANNEL_WORDS) as 'noise' | 'previous' | undefined;
  return word ?? (channel ? 'picture' : undefined);
}
