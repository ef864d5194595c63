// A picture of the stage itself, so it holds all that the visitor has done there.
import type { Size } from '../engine/protocol.ts';
import { drawBlob, pngOf } from '../mask/blobs.ts';
import { context2d } from '../mask/images.ts';
import type { Background } from '../mount/types.ts';
import type { Choices } from '../options/catalog.ts';
import { groundOf } from './ground.ts';
import { layOver } from './recording.ts';

export async function takePng(
  stage: Background,
  choices: Choices,
  [width, height]: Size,
  transparent: boolean,
): Promise<Blob> {
  const { isSeeThrough, page } = groundOf(choices);
  const snapshot = () => stage.snapshot({ width, height });
  if (transparent === isSeeThrough) return snapshot();

  if (transparent) {
    // A change of colour leaves the scene as it is.
    stage.set({ background: 'transparent' });
    const background = (choices.given.background as string | undefined) ?? null;
    return snapshot().finally(() => stage.set({ background }));
  }
  const context = context2d(width, height);
  await drawBlob(context, await snapshot());
  layOver(context, page);
  return pngOf(context.canvas);
}
