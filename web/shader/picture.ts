// The site's picture for one of a shader's channels. It is fetched only when there is one.
import type { Picture } from '../engine/protocol.ts';
import { aspectOf, context2d, loadImage } from '../mask/images.ts';

/** Every device takes a texture of this size. */
const MAX_SIDE = 2048;

/** With its bottom row first and straight alpha, as these shaders expect. */
export async function pictureAt(option: string, url: string): Promise<Picture> {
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
