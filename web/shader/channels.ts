// What the site puts on a shader's four channels.
import { messageOf } from '../common/errors.ts';
import type { Post } from '../engine/protocol.ts';
import type { Files } from '../mount/files.ts';
import { kindOf } from '../options/channels.ts';
import { toText } from '../options/messages.ts';
import type { Values } from '../options/spec.ts';
import type * as Part from './picture.ts';

export function channelsOf(options: Values): string[] {
  return [0, 1, 2, 3].map((channel) => toText(options[`channel${channel}`] ?? ''));
}

/** Sends the pictures that differ from those that the engine has. */
export function sendPictures(
  channels: string[],
  sent: string[],
  files: Files,
  post: Post,
  complain: (message: string) => void,
): Promise<unknown> {
  async function send(url: string, channel: number): Promise<void> {
    if (url === sent[channel] || kindOf(url) !== 'picture') return;
    const part = await files.module<typeof Part>('channel');
    const picture = await part.pictureAt(`channel${channel}`, url);
    post(['picture', `channel${channel}`, picture], [picture.bitmap]);
  }
  return Promise.all(
    channels.map((url, channel) => send(url, channel).catch((error) => complain(messageOf(error)))),
  );
}
