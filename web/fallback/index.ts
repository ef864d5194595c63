// The picture for a visitor without wasm or WebGL2: the site's poster, or else a still of the scene.
import type { Picture, Rgba, Size, Zone } from '../engine/protocol.ts';
import { aspectOf, context2d, loadImage } from '../mask/images.ts';
import { faded } from './glows.ts';
import { drawStill, type StillRequest } from './still.ts';

/** A still has no motion to draw the eye to its letters, so they are tinted on top of its photo's tint. */
const MASK_TINT_GAIN = 2;
const CALM_MARGIN_PIXELS = 30;
const CALM_BLUR_PIXELS = 30;

export interface FallbackRequest extends StillRequest {
  zones: Zone[];
  pixels: Size;
}

/** Rubs the picture out behind text, with a soft edge, so that only the background is left there. */
function calm(context: CanvasRenderingContext2D, zones: Zone[], ratio: number): void {
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = context.shadowColor = '#000';
  context.shadowBlur = CALM_BLUR_PIXELS * ratio;
  // Only the shadow is wanted, so the shape itself is drawn out of sight.
  const away = context.canvas.width * 4;
  context.shadowOffsetX = away * ratio;
  for (const [left, top, right, bottom] of zones) {
    const margin = 2 * CALM_MARGIN_PIXELS;
    const corner = [left - CALM_MARGIN_PIXELS - away, top - CALM_MARGIN_PIXELS] as const;
    context.fillRect(...corner, right - left + margin, bottom - top + margin);
  }
  context.shadowColor = 'transparent';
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
  }
  context.restore();

  if (mask) {
    const [left, top, right, bottom] = mask.region;
    context.globalCompositeOperation = 'destination-in';
    context.drawImage(mask.bitmap, left, top, right - left, bottom - top);
    mask.bitmap.close();
  }
  calm(context, zones, pixels[0] / width);
  context.globalCompositeOperation = 'destination-over';
  fill(background);
  context.canvas.style.opacity = '1';
  return context.canvas;
}
