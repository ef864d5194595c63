// Masks and images as bitmaps for the engine. A worker cannot see the page's fonts or draw an SVG.
import { within } from '../common/time-limit.ts';
import type { Picture, Size } from '../engine/protocol.ts';
import { aspectOf, context2d, loadImage } from './images.ts';
import { fitText } from './text-fit.ts';

/** The share of the box that the shapes may take, across and down. */
const FILL: Size = [0.84, 0.68];
/** Clear device pixels around the shapes, so that the bitmap's edge cuts nothing off. */
const BORDER = 3;
const MAX_IMAGE_SIDE = 512;
/** A font that takes longer is drawn when it comes. */
const FONT_PATIENCE_MS = 300;

/** Draws shapes of this size, in device pixels, on a bitmap that lies in the middle of the box. */
async function centered(
  size: Size,
  box: Size,
  pixels: Size,
  draw: (context: CanvasRenderingContext2D) => void,
): Promise<Picture> {
  const width = Math.ceil(size[0]) + 2 * BORDER;
  const height = Math.ceil(size[1]) + 2 * BORDER;
  const context = context2d(width, height);
  context.translate(BORDER, BORDER);
  draw(context);
  const left = Math.round((pixels[0] - width) / 2);
  const top = Math.round((pixels[1] - height) / 2);
  const across = box[0] / pixels[0];
  const down = box[1] / pixels[1];
  return {
    bitmap: await createImageBitmap(context.canvas),
    region: [left * across, top * down, (left + width) * across, (top + height) * down],
  };
}

/** The label's font, unless the page has chosen none: a browser's default serif looks unfinished. */
function familyOf(label: HTMLElement): string {
  const unstyled = label.appendChild(document.createElement('i'));
  unstyled.style.fontFamily = 'initial';
  const initial = getComputedStyle(unstyled).fontFamily;
  unstyled.remove();
  const family = getComputedStyle(label).fontFamily;
  return family && (family !== initial || label.style.fontFamily)
    ? family
    : 'system-ui, sans-serif';
}

/** `fontCame` is for a font that comes too late for this mask. Safari has no event for that. */
export async function textMask(
  label: HTMLElement,
  box: Size,
  pixels: Size,
  fontCame: () => void,
): Promise<Picture> {
  const text = label.textContent;
  const family = familyOf(label);
  const font = (size: number): string => `800 ${size}px ${family}`;
  const loading = document.fonts.load(font(16), text).catch(() => []);
  if (!(await within(FONT_PATIENCE_MS, loading))) loading.then(fontCame);

  const layout = fitText(text, font, [pixels[0] * FILL[0], pixels[1] * FILL[1]]);
  return centered(layout.size, box, pixels, (context) => {
    context.font = font(layout.fontSize);
    for (const line of layout.lines) context.fillText(...line);
  });
}

export async function imageMask(url: string, box: Size, pixels: Size): Promise<Picture> {
  const image = await loadImage('mask', url);
  const width = Math.min(pixels[0] * FILL[0], pixels[1] * FILL[1] * aspectOf(image));
  const size: Size = [width, width / aspectOf(image)];
  return centered(size, box, pixels, (context) => context.drawImage(image, 0, 0, ...size));
}

export async function sceneImage(option: string, url: string): Promise<Picture> {
  const image = await loadImage(option, url);
  const width = Math.round(MAX_IMAGE_SIDE * Math.min(aspectOf(image), 1));
  const context = context2d(width, Math.round(MAX_IMAGE_SIDE / Math.max(aspectOf(image), 1)));
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const bitmap = await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  return { bitmap, region: [0, 0, canvas.width, canvas.height] };
}
