// Whether a stage that has stopped shows the picture that its options alone would give.
import type { Size } from '../engine/protocol.ts';
import { drawBlob } from '../mask/blobs.ts';
import { context2d } from '../mask/images.ts';
import type { Background } from '../mount/types.ts';
import type { Choices } from '../options/catalog.ts';
import { optionsOf } from './choices.ts';
import { withStill } from './darkroom.ts';

const HEIGHT = 240;
/** A snapshot that is not the shape of its box has no text in front, and so no calm for the caption. */
const WIDER = 1.04;
/** Two pictures are alike if no more than this share of their levels are so far apart, out of 255. */
const MOST_UNLIKE = 0.0002;
const VISIBLE_GAP = 20;

async function levelsOf(background: Background, box: Size): Promise<Uint8ClampedArray> {
  const width = Math.ceil((WIDER * HEIGHT * box[0]) / box[1]);
  const context = context2d(width, HEIGHT);
  await drawBlob(context, await background.snapshot({ width, height: HEIGHT }));
  return context.getImageData(0, 0, width, HEIGHT).data;
}

/** It looks, since no list of causes would hold for every scene. */
export async function isReplayed(
  stage: Background,
  choices: Choices,
  box: Size,
  signal: AbortSignal,
): Promise<boolean> {
  // The choices have it rounded, which a fine pattern would show.
  const { time } = await stage.stats();
  signal.throwIfAborted();
  const [shown, replayed] = await Promise.all([
    levelsOf(stage, box),
    withStill({ ...optionsOf(choices), time }, box, (still) => {
      signal.addEventListener('abort', still.destroy);
      return levelsOf(still, box);
    }),
  ]);
  const unlike = shown.filter((level, at) => Math.abs(level - replayed[at]!) > VISIBLE_GAP);
  return unlike.length <= MOST_UNLIKE * shown.length;
}
