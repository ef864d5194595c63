// Gives a snapshot the grain, opacity and fade that the compositor gives the layer.
import { create } from '../common/dom.ts';
import type { Picture } from '../engine/protocol.ts';
import { drawBlob, pngOf } from '../mask/blobs.ts';
import { context2d } from '../mask/images.ts';
import { toCss } from '../options/color.ts';
import { CENTER, fadesOf, STOPS } from './fade.ts';
import { drawGrain, GRAIN_DEPTH } from './grain.ts';
import { veilOf } from './opacity.ts';
import { type Finishing, grainOf } from './wanted.ts';

export async function finishPng(
  png: Blob,
  request: Finishing,
  isFallback: boolean,
  mask: () => Promise<Picture | undefined>,
): Promise<Blob> {
  const { pixels, box, background, options } = request;
  const context = context2d(...pixels);
  await drawBlob(context, png);

  const speck = GRAIN_DEPTH * grainOf(request, isFallback);
  if (speck) {
    const specks = create('canvas');
    drawGrain(specks, pixels, box, await mask());
    context.globalAlpha = speck;
    context.drawImage(specks, 0, 0);
    context.globalAlpha = 1;
  }

  /** The picture is a unit square round the origin, turned clockwise by some quarter turns. */
  function fill(style: string | CanvasGradient, turns = 0): void {
    context.setTransform(pixels[0], 0, 0, pixels[1], pixels[0] / 2, pixels[1] / 2);
    context.rotate((turns * Math.PI) / 2);
    context.fillStyle = style;
    context.fillRect(-1, -1, 2, 2);
  }
  const [red, green, blue] = background;
  const [veil, opacity] = veilOf(request);
  fill(toCss([red, green, blue, veil]));
  context.globalCompositeOperation = 'destination-in';
  fill(toCss([0, 0, 0, opacity]));
  for (const [place, from, size] of fadesOf(options)) {
    const gradient =
      place < CENTER
        ? context.createLinearGradient(0, -0.5, 0, size - 0.5)
        : context.createRadialGradient(0, 0, from, 0, 0, from + size);
    for (const stop of STOPS) gradient.addColorStop(...stop);
    fill(gradient, place);
  }
  return pngOf(context.canvas);
}
