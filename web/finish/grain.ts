// Grain: a tile of white and black specks, one to a pixel, which leaves middle grey as it was.
import type { Picture, Size } from '../engine/protocol.ts';

/** The opacity of the strongest speck, when `grain` is 1. */
export const GRAIN_DEPTH = 0.125;
const TILE_PIXELS = 256;

/** Fills a canvas with specks at full strength, only inside the mask if there is one. */
export function drawGrain(
  canvas: HTMLCanvasElement,
  [width, height]: Size,
  box: Size,
  mask: Picture | undefined,
): void {
  const tile = new ImageData(TILE_PIXELS, TILE_PIXELS);
  // The Lehmer generator, so that the page and its snapshots have the same specks.
  for (let at = 0, state = 1; at < tile.data.length; at += 4) {
    state = (state * 48271) % 2147483647;
    tile.data.fill(state & 256, at, at + 3)[at + 3] = state & 255;
  }
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  canvas.width = canvas.height = TILE_PIXELS;
  context.putImageData(tile, 0, 0);
  const specks = context.createPattern(canvas, 'repeat')!;

  Object.assign(canvas, { width, height });
  if (mask) {
    const [left, top, right, bottom] = mask.region;
    context.scale(width / box[0], height / box[1]);
    context.drawImage(mask.bitmap, left, top, right - left, bottom - top);
    context.resetTransform();
    context.globalCompositeOperation = 'source-in';
    mask.bitmap.close();
  }
  context.fillStyle = specks;
  context.fillRect(0, 0, width, height);
}
