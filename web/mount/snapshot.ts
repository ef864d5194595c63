// Takes a snapshot. It is fetched when a page first asks for one.
import type { Size } from '../engine/protocol.ts';
import { finishPng } from '../finish/print.ts';
import { needsFinish } from '../finish/wanted.ts';
import { pngOf } from '../mask/blobs.ts';
import type { PictureRequest, Pictures } from './pictures.ts';
import type { Runner } from './runner.ts';
import type { SnapshotSize } from './types.ts';

const MAX_SIDE = 8192;
/** Closer than this to the shape of the box, a snapshot is the same composition. */
const SAME_SHAPE = 0.01;

/** A snapshot of another shape shows the scene as it would be in such a box, of the same area. */
function snapshotSizes(
  { width, height }: SnapshotSize,
  box: Size,
  onScreen: Size,
): [box: Size, pixels: Size] {
  const aspect = box[0] / box[1];
  const across = Number(width ?? (height === undefined ? onScreen[0] : height * aspect));
  const down = Number(height ?? (width === undefined ? onScreen[1] : width / aspect));
  const pixels: Size = [Math.round(across), Math.round(down)];
  if (!pixels.every((side) => side >= 1 && side <= MAX_SIDE)) {
    const reason = `each side must be from 1 to ${MAX_SIDE}`;
    throw new RangeError(`Backlit: a snapshot cannot be ${pixels.join('x')}: ${reason}`);
  }
  const stretch = Math.sqrt(across / down / aspect);
  if (Math.abs(stretch - 1) < SAME_SHAPE) return [box, pixels];
  return [[Math.max(box[0] * stretch, 1), Math.max(box[1] / stretch, 1)], pixels];
}

/** `now` is the picture on screen. Resolves with nothing if the engine goes away first. */
export async function takeSnapshot(
  size: SnapshotSize,
  now: PictureRequest,
  pictures: Pictures,
  runner: Runner | undefined,
): Promise<Blob | undefined> {
  const [box, pixels] = snapshotSizes(size, now.box, now.pixels);
  const wanted = { ...now, box, pixels };
  const isFallback = runner?.renderer === 'fallback';
  const mask = () => pictures.mask(wanted);
  const png = await (isFallback
    ? pictures.paintFallback(wanted).then(pngOf)
    : runner?.snapshot({ box, pixels, mask: await mask() }));
  if (png instanceof Error) throw new Error(`Backlit: no snapshot, since ${png.message}`);
  return png && needsFinish(wanted, isFallback) ? finishPng(png, wanted, isFallback, mask) : png;
}
