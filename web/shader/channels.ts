// What the site puts on a shader's four channels.
import { messageOf } from '../common/errors.ts';
import type { Picture, Post, ShaderRequest } from '../engine/protocol.ts';
import { aspectOf, context2d, loadImage } from '../mask/images.ts';
import { toText } from '../options/messages.ts';
import { findName } from '../options/names.ts';
import type { Values } from '../options/spec.ts';

/** Every device takes a texture of this size. */
const MAX_SIDE = 2048;

export function channelsOf(options: Values): string[] {
  return [0, 1, 2, 3].map((channel) => toText(options[`channel${channel}`] ?? ''));
}

export function kindOf(channel: string): ShaderRequest['channels'][number] {
  const word = findName(channel, ['noise', 'previous']) as 'noise' | 'previous' | undefined;
  return word ?? (channel ? 'picture' : undefined);
}

/** With its bottom row first and straight alpha, as these shaders expect. */
async function pictureAt(option: string, url: string): Promise<Picture> {
  const image = await loadImage(option, url);
  const aspect = aspectOf(image);
  const width = Math.min(image.naturalWidth || MAX_SIDE, MAX_SIDE, MAX_SIDE * aspect);
  const context = context2d(Math.round(width), Math.round(width / aspect));
  const { canvas } = context;
  context.scale(1, -1);
  context.drawImage(image, 0, -canvas.height, canvas.width, canvas.height);
  const bitmap = await createImageBitmap(canvas, { premultiplyAlpha: 'none' });
  return { bitmap, region: [0, 0, 0, 0] };
}

/** Sends the pictures that differ from those that the engine has. */
export async function sendPictures(
  channels: string[],
  sent: string[],
  post: Post,
  complain: (message: string) => void,
): Promise<void> {
  const sending = channels.map(async (url, channel) => {
    if (url === sent[channel] || kindOf(url) !== 'picture') return;
    const option = `channel${channel}`;
    const picture = await pictureAt(option, url).catch((error) => complain(messageOf(error)));
    if (picture) post(['picture', option, picture], [picture.bitmap]);
  });
  await Promise.all(sending);
}
