// Lays a photo out in a box of any size.
import type { Size } from '../engine/protocol.ts';

/**
 * - `cover` scales it until it fills the box.
 * - `tile` keeps its scale, and repeats it, mirrored so that no seam shows.
 * - `whole` shows all of it: the middle keeps its shape, and the margins take the stretch.
 * - `row` shows it whole, as many times as fit side by side.
 * - `folded` is `whole`, for a symmetrical scene of which the photo holds the left half.
 */
export type Fit = 'cover' | 'tile' | 'whole' | 'row' | 'folded';

/** A stretch of the photo along one axis, as shares of it, and where that goes, in CSS pixels. */
type Span = [from: number, to: number, start: number, end: number];

/** The side of the square that `whole` does not distort, as a share of the shorter side. */
const MIDDLE = 0.84;

function centered(length: number, room: number): Span[] {
  return [[0, 1, (room - length) / 2, (room + length) / 2]];
}

/** One copy is in the middle. Every other one runs backwards. */
function mirrored(length: number, room: number): Span[] {
  const reach = Math.ceil((room / length - 1) / 2);
  return Array.from({ length: 2 * reach + 1 }, (_, index) => {
    const middle = room / 2 + (index - reach) * length;
    const half = (index - reach) % 2 ? -length / 2 : length / 2;
    return [0, 1, middle - half, middle + half];
  });
}

function sliced(share: number, middle: number, room: number, count: number): Span[] {
  const cell = room / count;
  const [cut, margin] = [(1 - share) / 2, (cell - middle) / 2];
  return Array.from({ length: count }, (_, index): Span[] => {
    const [start, end] = [index * cell, (index + 1) * cell];
    return [
      [0, cut, start, start + margin],
      [cut, 1 - cut, start + margin, end - margin],
      [1 - cut, 1, end - margin, end],
    ];
  }).flat();
}

function unfolded(share: number, middle: number, room: number): Span[] {
  const margin = (room - middle) / 2;
  return [
    [0, 1 - share, 0, margin],
    [1 - share, 1, margin, room / 2],
    [1 - share, 1, room - margin, room / 2],
    [0, 1 - share, room, room - margin],
  ];
}

/** The spans across (axis 0) or down (axis 1), for a photo that was taken in a box of `taken`. */
export function spansOf(fit: Fit, taken: Size, box: Size, axis: 0 | 1): Span[] {
  const [length, room] = [taken[axis], box[axis]];
  if (fit === 'tile') return mirrored(length, room);
  if (fit === 'cover') {
    return centered(length * Math.max(box[0] / taken[0], box[1] / taken[1]), room);
  }
  // An odd number, so that one is in the middle.
  const count = fit === 'row' ? ((box[0] / box[1]) * (taken[1] / taken[0])) | 1 : 1;
  const share = (MIDDLE * Math.min(...taken)) / length;
  const middle = MIDDLE * Math.min(box[0] / count, box[1]);
  if (fit === 'folded' && !axis) return unfolded(share, middle, room);
  return sliced(share, middle, room, axis ? 1 : count);
}

/** Fills the context's canvas, which stands for `box`. */
export function drawFitted(
  context: CanvasRenderingContext2D,
  photo: HTMLCanvasElement,
  fit: Fit,
  taken: Size,
  box: Size,
): void {
  const { width, height } = photo;
  // Pieces meet at whole pixels, or the joins would show.
  const across = (x: number) => Math.round((x * context.canvas.width) / box[0]);
  const down = (y: number) => Math.round((y * context.canvas.height) / box[1]);
  for (const [left, right, startX, endX] of spansOf(fit, taken, box, 0)) {
    for (const [top, bottom, startY, endY] of spansOf(fit, taken, box, 1)) {
      const [x, y] = [across(startX), down(startY)];
      context.setTransform(across(endX) - x, 0, 0, down(endY) - y, x, y);
      const size = [(right - left) * width, (bottom - top) * height] as const;
      context.drawImage(photo, left * width, top * height, ...size, 0, 0, 1, 1);
    }
  }
}
