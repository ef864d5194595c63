// Records a GIF frame by frame from a paused background, so no frame depends on the device's speed.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Size } from '../engine/protocol.ts';
import { context2d } from '../mask/images.ts';
import type { Choices } from '../options/catalog.ts';
import { sceneNamed } from './catalog.ts';
import { optionsOf, valuesOf } from './choices.ts';
import { rgbaOf } from './color.ts';
import { withStill } from './darkroom.ts';

export interface Recording {
  choices: Choices;
  /** The stage, in CSS pixels. It decides the composition. */
  box: Size;
  pixels: Size;
  /** The scene time of the first frame, if the scene can run on for long enough from there. */
  start: number;
  seconds: number;
  /** A GIF counts in hundredths of a second, so this should divide 100. */
  fps: number;
}

/** In all frames together. The file is held in memory, at up to a byte a pixel. */
const MAX_MEGAPIXELS = 400;
/** In seconds, for a scene that has run too long to be replayed: past any opening, and soon reached. */
const EARLY_START = 10;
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

/** `progress` is told the share of the frames that is done. */
export async function recordGif(
  { choices, box, pixels: [width, height], start, seconds, fps }: Recording,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const values = valuesOf(choices);
  const frames = Math.round(seconds * fps);
  const step = (values.speed as number) / fps;
  const { maxTime } = sceneNamed(choices.scene);
  const latest = maxTime - frames * step;
  const first = start <= latest ? start : Math.min(EARLY_START, latest);
  if (first < 0) {
    throw new Error(`This scene can be recorded for ${maxTime} s. Lower the length or the speed.`);
  }
  const megapixels = Math.ceil((width * height * frames) / 1e6);
  if (megapixels > MAX_MEGAPIXELS) {
    throw new Error(
      `That is ${megapixels} megapixels in all, and the limit is ${MAX_MEGAPIXELS}. ` +
        'Lower the size, the length or the frame rate.',
    );
  }

  const [red, green, blue, alpha] = rgbaOf(values.background);
  const backdrop = [red, green, blue].map((level) => Math.round(level * alpha * 255));
  const context = context2d(width, height);
  const gif = GIFEncoder();
  await withStill({ ...optionsOf(choices), time: first }, box, async (still) => {
    signal.addEventListener('abort', () => still.destroy());
    for (let frame = 0; frame < frames; frame++) {
      signal.throwIfAborted();
      still.set({ time: first + frame * step });
      const bitmap = await createImageBitmap(await still.snapshot({ width, height }));
      // A GIF has no soft transparency, so what is see-through is laid over black.
      context.fillRect(0, 0, width, height);
      context.drawImage(bitmap, 0, 0);
      bitmap.close();
      const image = context.getImageData(0, 0, width, height);
      dither(image, backdrop);
      const palette = quantize(image.data, 256);
      gif.writeFrame(applyPalette(image.data, palette), width, height, {
        palette,
        delay: 1000 / fps,
      });
      progress((frame + 1) / frames);
    }
  });
  gif.finish();
  return new Blob([gif.bytesView()], { type: 'image/gif' });
}
