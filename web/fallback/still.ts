// Draws a still of a scene: the photo that suits best, in the options' colours.
import { within } from '../common/time-limit.ts';
import type { Size } from '../engine/protocol.ts';
import { ALBUMS } from '../generated/albums.ts';
import type { Resolved } from '../options/resolve.ts';
import { byShape, type Photo, seriesFor } from './album.ts';
import { colorer } from './coloring.ts';
import { develop } from './develop.ts';
import { dyer } from './dyeing.ts';
import { drawFitted } from './fitting.ts';
import { drawGlows } from './glows.ts';

const LOAD_LIMIT_MS = 8000;

export interface StillRequest extends Resolved {
  files: { module<Exports>(name: string, hash?: string): Promise<Exports> };
  seed: string;
  box: Size;
}

/** Where a photo fails, the next best is tried: a one-file page holds only one. */
async function findPhoto(request: StillRequest) {
  const { files, scene, options, colors, onLight, box } = request;
  const dye = dyer(request);
  for (const { prints, haze } of seriesFor(ALBUMS[scene]!, options, onLight && !dye)) {
    for (const print of byShape(prints, box)) {
      const photo = await files.module<{ default: Photo }>(print.file, print.hash).catch(() => {});
      if (!photo) continue;
      const color = dye ?? colorer(photo.default[onLight ? 'onLight' : 'onDark'], colors);
      return { ...print, haze, canvas: await develop(photo.default, color) };
    }
  }
  return undefined;
}

/** The context is scaled to CSS pixels, and is left with another transform. */
export async function drawStill(
  context: CanvasRenderingContext2D,
  request: StillRequest,
): Promise<void> {
  const { box, colors, seed } = request;
  const photo = await within(LOAD_LIMIT_MS, findPhoto(request)).catch(() => {});
  if (!photo) return drawGlows(context, box, colors, seed);
  if (photo.haze) drawGlows(context, box, colors, seed, photo.haze);
  drawFitted(context, photo.canvas, photo.fit, photo.box, box);
}
