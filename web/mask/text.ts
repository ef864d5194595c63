// `text` as a bitmap for the engine. A worker cannot see the page's fonts.
import { within } from '../common/time-limit.ts';
import type { Picture, Size } from '../engine/protocol.ts';
import { bordered, centered, roomIn } from './centered.ts';
import { EMOJI } from './line-breaks.ts';
import { fitText } from './text-fit.ts';

/** A font that takes longer is drawn when it comes. */
const FONT_PATIENCE_MS = 300;

const REGULAR = 400;
/** A browser gives the boldest face that it has for this. It thickens one only if that is not bold. */
const BLACK = 900;

/** The direction that the words themselves have, whatever the page's is. */
function directionOf(paragraph: string, label: HTMLElement): CanvasDirection {
  const words = label.appendChild(document.createElement('bdi'));
  words.textContent = paragraph;
  const { direction } = getComputedStyle(words);
  words.remove();
  // A label that has left the document has no styles.
  return direction === 'rtl' ? 'rtl' : 'ltr';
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

/** A web font declares its weights. An installed one has a bold if that changes its letters' widths. */
function boldestOf(label: HTMLElement, family: string, face: FontFace | undefined): number {
  if (face) return +face.weight.replace('bold', '700').split(' ').pop()! || REGULAR;
  const probe = label.appendChild(document.createElement('i'));
  function widthOf(letters: string, weight = REGULAR): number {
    probe.textContent = letters;
    probe.style.cssText = `position:absolute;font:${weight} 999px ${family}`;
    return probe.offsetWidth;
  }
  // A monospace font does not tell, and nearly all have one.
  const hasBold = widthOf('Wi', BLACK) !== widthOf('Wi') || widthOf('W') === widthOf('i');
  probe.remove();
  return hasBold ? BLACK : REGULAR;
}

/** A mask has only alpha, and an emoji's features are all in its colours. Letters are white. */
function shadeByColor(context: CanvasRenderingContext2D): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    data[at + 3]! *= (data[at]! + data[at + 1]! + 30) / 510;
  }
  context.putImageData(pixels, 0, 0);
}

/** `fontCame` is for a font that comes too late for this mask. Safari has no event for that. */
export async function textMask(
  label: HTMLElement,
  weight: number | 'auto',
  box: Size,
  pixels: Size,
  fontCame: () => void,
): Promise<Picture> {
  const text = label.textContent;
  const family = familyOf(label);
  let drawn = +weight || BLACK;
  const font = (size: number): string => `${drawn} ${size}px ${family}`;
  const loading = label.ownerDocument.fonts.load(font(16), text).catch(() => []);
  const faces = await within(FONT_PATIENCE_MS, loading);
  if (!faces) loading.then(fontCame);
  drawn = +weight || boldestOf(label, family, faces?.[0]);

  const paragraphs = text.split(/\r\n|[\n\r\v\u2028\u2029]/).map((words) => {
    return { words: words.trim(), direction: directionOf(words, label) };
  });
  const layout = fitText(paragraphs, font, roomIn(pixels));
  const context = bordered(layout.size);
  context.font = font(layout.fontSize);
  context.textAlign = 'left';
  if (EMOJI.test(text)) context.fillStyle = '#fff';
  for (const { words, direction, x, baseline } of layout.lines) {
    context.direction = direction;
    context.fillText(words, x, baseline);
  }
  if (EMOJI.test(text)) shadeByColor(context);
  return centered(context, box, pixels);
}
