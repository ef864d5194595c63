// The picture for a visitor without wasm or WebGL2: the site's poster, or else a still of the scene.
import type { Picture, Rgba, Size, Zone } from '../engine/protocol.ts';
import { aspectOf, context2d, loadImage } from '../mask/images.ts';
import { calm } from './calm.ts';
import { applyEffect } from './effect.ts';
import { faded } from './glows.ts';
import { drawStill, type StillRequest } from './still.ts';

/** A still has no motion to draw the eye to its letters, so they are tinted on top of its photo's tint. */
const MASK_TINT_GAIN = 2;

export interface FallbackRequest extends StillRequest {
  zones: Zone[];
  pixels: Size;
}

export async function paintFallback(
  request: FallbackRequest,
  mask: Picture | undefined,
  giveUp: (error: unknown) => undefined,
): Promise<HTMLCanvasElement> {
  const { table, options, colors, background, zones, box, pixels } = request;
  const poster = options.poster && (await loadImage('poster', `${options.poster}`).catch(giveUp));
  const [width, height] = box;
  const context = context2d(...pixels);
  context.scale(pixels[0] / width, pixels[1] / height);
  const fill = (color: Rgba, strength = 1): void => {
    context.fillStyle = faded(color, strength);
    context.fillRect(0, 0, width, height);
  };

  context.save();
  if (poster) {
    const across = Math.max(width, height * aspectOf(poster));
    const down = across / aspectOf(poster);
    context.drawImage(poster, (width - across) / 2, (height - down) / 2, across, down);
  } else {
    if (mask && colors[0]) fill(colors[0], Math.min(table.maskTint * MASK_TINT_GAIN, 1));
    await drawStill(context, request);
    await applyEffect(context, request, giveUp);
  }
  context.restore();

  if (mask) {
    const [left, top, right, bottom] = mask.region;
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(mask.bitmap, left, top, right - left, bottom - top);
    mask.bitmap.close();
  }
  context.globalCompositeOperation = 'destination-over';
  fill(background);
  calm(context, zones, box, request.backdrop, !poster);
  context.canvas.style.opacity = '1';
  return context.canvas;
}
