// Where a mask lies in the box, whatever its shapes are.
import type { Picture, Size } from '../engine/protocol.ts';
import { context2d } from './images.ts';

/** The share of the box that the shapes may take, across and down. */
const FILL: Size = [0.84, 0.68];
/** Clear device pixels around the shapes, so that the bitmap's edge cuts nothing off. */
const BORDER = 3;

export function roomIn(pixels: Size): Size {
  return [pixels[0] * FILL[0], pixels[1] * FILL[1]];
}

/** A canvas for shapes of this size, in device pixels, with a clear border around them. */
export function bordered(size: Size): CanvasRenderingContext2D {
  const context = context2d(Math.ceil(size[0]) + 2 * BORDER, Math.ceil(size[1]) + 2 * BORDER);
  context.translate(BORDER, BORDER);
  return context;
}

export async function centered(
  { canvas }: CanvasRenderingContext2D,
  box: Size,
  pixels: Size,
): Promise<Picture> {
  const { width, height } = canvas;
  const left = Math.round((pixels[0] - width) / 2);
  const top = Math.round((pixels[1] - height) / 2);
  const across = box[0] / pixels[0];
  const down = box[1] / pixels[1];
  return {
    bitmap: await createImageBitmap(canvas),
    region: [left * across, top * down, (left + width) * across, (top + height) * down],
  };
}
