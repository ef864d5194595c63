// Draws a recording frame by frame from a paused background, so no frame depends on the device's speed.
import type { Size } from '../engine/protocol.ts';
import { passesOf } from '../engine/shader-export.ts';
import { drawBlob } from '../mask/blobs.ts';
import type { Background } from '../mount/types.ts';
import type { Choices } from '../options/catalog.ts';
import { kindOf } from '../options/channels.ts';
import { channelsOf } from '../shader/channels.ts';
import { optionsOf } from './choices.ts';
import { withStageCopy } from './darkroom.ts';
import { groundOf } from './ground.ts';
import type { Timeline } from './timeline.ts';

export interface Recording {
  choices: Choices;
  pixels: Size;
  timeline: Timeline;
  fps: number;
  transparent: boolean;
  /** Is told the share of the frames that is done. */
  progress(share: number): void;
  signal: AbortSignal;
}

/** Whether it is a shader that builds on its earlier frames, which no `time` can bring back. */
export function remembers({ given }: Choices): boolean {
  const { source = '' } = given;
  if (channelsOf(given).map(kindOf).includes('previous')) return true;
  try {
    return passesOf(`${source}`).some(
      ({ type, code }) => type === 'buffer' || /\bbackbuffer\b/.test(code),
    );
  } catch {
    return false;
  }
}

/** Draws each frame on the context, and then waits for `take`. */
export async function drawFrames(
  { choices, pixels: [width, height], timeline, transparent, progress, signal }: Recording,
  context: CanvasRenderingContext2D,
  take: (frame: number) => unknown,
): Promise<void> {
  const { frames, blended, timeOf } = timeline;
  const { isSeeThrough, page } = groundOf(choices);
  const options = { ...optionsOf(choices), time: timeOf(-blended) };
  if (transparent && !isSeeThrough) Object.assign(options, { background: 'transparent' });
  // Such a shader starts again at each change of size, so its canvas is that of the frames.
  const box: Size | undefined = remembers(choices) ? [width, height] : undefined;

  /** Shares are added up with their transparency, which laying one over the other would not do. */
  async function add(png: Blob, share: number): Promise<void> {
    context.globalCompositeOperation = 'lighter';
    context.globalAlpha = share;
    await drawBlob(context, png);
    context.globalAlpha = 1;
  }

  /** What comes before the first frame. Time only goes forwards, since going back is a replay. */
  const before: Blob[] = [];
  async function drawAll(still: Background): Promise<void> {
    if (box) still.set({ maxPixelRatio: 1, quality: 1 });
    await still.ready;
    const { renderer, reason } = await still.stats();
    if (renderer === 'fallback') throw new Error(`The scene cannot be recorded: ${reason}`);

    for (let frame = -blended; frame < frames; frame++) {
      signal.throwIfAborted();
      still.set({ time: timeOf(frame) });
      const png = await still.snapshot({ width, height });
      progress((blended + frame + 1) / (blended + frames));
      if (frame < 0) {
        before.push(png);
        continue;
      }

      const intoBlend = frame - (frames - blended);
      const way = Math.max(intoBlend + 1, 0) / (blended + 1);
      // In whole levels, the two shares of a flat colour add up to that colour.
      const share = Math.round(255 * way * way * (3 - 2 * way)) / 255;
      context.clearRect(0, 0, width, height);
      await add(png, 1 - share);
      if (share) await add(before[intoBlend]!, share);
      if (!transparent) layOver(context, page);
      await take(frame);
    }
  }
  await withStageCopy(options, page, signal, drawAll, box);
}

/** Makes what has been drawn opaque. */
export function layOver(context: CanvasRenderingContext2D, color: string): void {
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
