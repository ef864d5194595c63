// Lays text out as large as it fits, by the bounds of its ink, wrapping where that makes it larger.
import type { Size } from '../engine/protocol.ts';
import { context2d } from './images.ts';
import { unbreakableRuns } from './line-breaks.ts';

const MEASURED_SIZE = 200;
const LINE_HEIGHT = 1.12;
/** Between the ink of two lines, in scripts whose marks stack past the line's height. */
const LEAST_GAP = 0.03;
/** One more line must make the letters this much larger to be worth it. */
const WRAP_GAIN = 1.15;
const MAX_WRAPS = 8;

export interface Line {
  words: string;
  direction: CanvasDirection;
}

export interface TextLayout {
  fontSize: number;
  size: Size;
  lines: (Line & { x: number; baseline: number })[];
}

function wrap(runs: string[], width: number, widthOf: (text: string) => number): string[] {
  const lines = [''];
  for (const run of runs) {
    const last = lines.pop()!;
    lines.push(...(last && widthOf((last + run).trim()) > width ? [last, run] : [last + run]));
  }
  return lines.map((line) => line.trim());
}

export function fitText(
  paragraphs: Line[],
  font: (size: number) => string,
  room: Size,
): TextLayout {
  const context = context2d(1, 1);
  context.font = font(MEASURED_SIZE);
  context.textAlign = 'left';
  const widthOf = (line: string): number => context.measureText(line).width;

  function layOut(lines: Line[]): TextLayout {
    let baseline = -Infinity;
    let bottom = -LEAST_GAP * MEASURED_SIZE;
    const inks = lines.map((line) => {
      context.direction = line.direction;
      const ink = context.measureText(line.words);
      baseline = Math.max(
        baseline + LINE_HEIGHT * MEASURED_SIZE,
        bottom + LEAST_GAP * MEASURED_SIZE + ink.actualBoundingBoxAscent,
      );
      bottom = baseline + ink.actualBoundingBoxDescent;
      const left = ink.actualBoundingBoxLeft;
      return { line, left, width: left + ink.actualBoundingBoxRight, baseline };
    });
    const widest = Math.max(1, ...inks.map((one) => one.width));
    const scale = Math.min(room[0] / widest, room[1] / Math.max(bottom, MEASURED_SIZE / 3));
    return {
      fontSize: MEASURED_SIZE * scale,
      size: [widest * scale, bottom * scale],
      lines: inks.map(({ line, left, width, baseline }) => {
        return { ...line, x: ((widest - width) / 2 + left) * scale, baseline: baseline * scale };
      }),
    };
  }

  let best = layOut(paragraphs);
  if (paragraphs.length > 1) return best;
  const [{ words, direction }] = paragraphs as [Line];
  const runs = unbreakableRuns(words);
  for (let pieces = 1.5; pieces <= MAX_WRAPS; pieces += 0.5) {
    const lines = wrap(runs, widthOf(words) / pieces, widthOf);
    const wrapped = layOut(lines.map((words) => ({ words, direction })));
    const gain = wrapped.lines.length > best.lines.length ? WRAP_GAIN : 1;
    if (wrapped.fontSize > best.fontSize * gain) best = wrapped;
  }
  return best;
}
