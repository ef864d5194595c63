// Lays text out as large as it fits, by the bounds of its ink, wrapping where that makes it larger.
import type { Size } from '../engine/protocol.ts';
import { context2d } from './images.ts';

const MEASURED_SIZE = 200;
const LINE_HEIGHT = 1.12;
/** One more line must make the letters this much larger to be worth it. */
const WRAP_GAIN = 1.15;
const MAX_WRAPS = 8;

export interface TextLayout {
  fontSize: number;
  size: Size;
  lines: [text: string, x: number, baseline: number][];
}

/** Breaks at spaces, and between the characters of scripts that are written without them. */
function wrap(paragraph: string, width: number, widthOf: (text: string) => number): string[] {
  const lines = [''];
  for (const word of paragraph.match(/\s*([\u3040-\u9fff]\p{P}*|[^\s\u3040-\u9fff]+)/gu) ?? []) {
    const last = lines.pop()!;
    if (last && widthOf(last + word) > width) lines.push(last, word.trim());
    else lines.push((last + word).trim());
  }
  return lines;
}

export function fitText(text: string, font: (size: number) => string, room: Size): TextLayout {
  const context = context2d(1, 1);
  context.font = font(MEASURED_SIZE);
  const widthOf = (line: string): number => context.measureText(line).width;

  function layOut(lines: string[]): TextLayout {
    const inks = lines.map((line, row) => {
      const ink = context.measureText(line);
      const width = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
      return { line, ink, width, baseline: row * LINE_HEIGHT * MEASURED_SIZE };
    });
    const top = Math.min(...inks.map((one) => one.baseline - one.ink.actualBoundingBoxAscent));
    const bottom = Math.max(...inks.map((one) => one.baseline + one.ink.actualBoundingBoxDescent));
    const widest = Math.max(1, ...inks.map((one) => one.width));
    const scale = Math.min(room[0] / widest, room[1] / Math.max(bottom - top, MEASURED_SIZE / 3));
    return {
      fontSize: MEASURED_SIZE * scale,
      size: [widest * scale, (bottom - top) * scale],
      lines: inks.map(({ line, ink, width, baseline }) => {
        const x = (widest - width) / 2 + ink.actualBoundingBoxLeft;
        return [line, x * scale, (baseline - top) * scale];
      }),
    };
  }

  const paragraphs = text.split(/\s*?\r?\n/);
  const longest = Math.max(...paragraphs.map(widthOf));
  let best = layOut(paragraphs.map((paragraph) => paragraph.trim()));
  for (let pieces = 1.5; pieces <= MAX_WRAPS && paragraphs.length === 1; pieces += 0.5) {
    const wrapped = layOut(wrap(text, longest / pieces, widthOf));
    const gain = wrapped.lines.length > best.lines.length ? WRAP_GAIN : 1;
    if (wrapped.fontSize > best.fontSize * gain) best = wrapped;
  }
  return best;
}
