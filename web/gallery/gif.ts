// Encodes a recording as a GIF.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { context2d } from '../mask/images.ts';
import { groundOf } from './ground.ts';
import { drawFrames, type Recording } from './recording.ts';

/** In all frames together. The file is held in memory, at up to a byte a pixel. */
const MAX_MEGAPIXELS = 400;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** From lowest to highest, in 8-bit levels: about the gap between a palette's neighbours. */
const DITHER_LEVELS = 10;

/** Ordered dither hides the bands of 256 colours and does not crawl. The flat backdrop is spared. */
function dither({ data, width }: ImageData, backdrop: number[]): void {
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const threshold = BAYER[((pixel % width) & 3) + 4 * ((pixel / width) & 3)]!;
    const offset = ((threshold + 0.5) / BAYER.length - 0.5) * DITHER_LEVELS;
    const start = pixel * 4;
    const isBackdrop = backdrop.every((level, at) => Math.abs(data[start + at]! - level) <= 1);
    for (let at = 0; at < 3; at++) {
      data[start + at] = isBackdrop ? backdrop[at]! : data[start + at]! + offset;
    }
  }
}

export async function recordGif(recording: Recording): Promise<Blob> {
  const { choices, pixels, timeline, fps } = recording;
  const [width, height] = pixels;
  const megapixels = Math.ceil((width * height * timeline.frames) / 1e6);
  if (megapixels > MAX_MEGAPIXELS) {
    throw new Error(
      `That is ${megapixels} megapixels in all, and the limit is ${MAX_MEGAPIXELS}. ` +
        'Lower the size, the length or the frame rate.',
    );
  }

  const [red, green, blue] = groundOf(choices).backdrop;
  const backdrop = [red, green, blue].map((level) => Math.round(level * 255));
  const context = context2d(width, height);
  const gif = GIFEncoder();
  await drawFrames(recording, context, () => {
    const image = context.getImageData(0, 0, width, height);
    dither(image, backdrop);
    const palette = quantize(image.data, 256);
    gif.writeFrame(applyPalette(image.data, palette), width, height, {
      palette,
      delay: 1000 / fps,
    });
  });
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
}
