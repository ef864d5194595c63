// The nearest that a 2D canvas comes to an effect without reading a pixel: blocks of the picture's
// colours, seen through a pattern that is the same everywhere.
import type { EffectPart } from '../effects/define.ts';
import { context2d } from '../mask/images.ts';
import type { StillRequest } from './still.ts';

/** How many ribs' widths of the picture one rib shows. */
const RIB_VIEW = 2.6;
const CHARACTERS = '#+%=*@+#=%#*+@=*';
const TILE_CELLS = 4;

/** Each draws one cell of its pattern, in a square of side 1. */
const MARKS: Record<string, (tile: CanvasRenderingContext2D, index: number) => void> = {
  dither(tile, index) {
    if ((index + Math.floor(index / TILE_CELLS)) % 2) tile.fillRect(0, 0, 1, 1);
  },
  halftone(tile) {
    for (const middle of [0.25, 0.75]) {
      tile.beginPath();
      tile.arc(middle, middle, 0.25, 0, 2 * Math.PI);
      tile.fill();
    }
  },
  ascii(tile, index) {
    tile.font = 'bold 1px monospace';
    tile.fillText(CHARACTERS[index]!, 0.2, 0.85);
  },
};

function patternOf(effect: string, cell: number): CanvasPattern {
  const tile = context2d(TILE_CELLS * cell, TILE_CELLS * cell);
  for (let index = 0; index < TILE_CELLS ** 2; index++) {
    const [column, row] = [index % TILE_CELLS, Math.floor(index / TILE_CELLS)];
    tile.setTransform(cell, 0, 0, cell, column * cell, row * cell);
    MARKS[effect]!(tile, index);
  }
  return tile.createPattern(tile.canvas, 'repeat')!;
}

/** Redraws what is on the canvas. It leaves the context's settings changed. */
export async function applyEffect(
  context: CanvasRenderingContext2D,
  request: StillRequest,
  giveUp: (error: unknown) => undefined,
): Promise<void> {
  const { files, options, table, box } = request;
  const effect = options.effect as string;
  const part = effect !== 'none' && (await files.module<EffectPart>(effect).catch(giveUp));
  if (!part) return;
  const { width, height } = context.canvas;
  const [, size] = part.effect({ ...request, pixels: [width, height] });
  const cell = Math.round((size * width) / box[0]);
  const block = effect === 'glass' ? 1 : cell;
  const [across, down] = [Math.ceil(width / block), Math.ceil(height / block)];
  const blocks = context2d(across, down);
  blocks.imageSmoothingQuality = 'high';
  blocks.globalCompositeOperation = 'lighter';
  for (let gain = block > 1 ? table.effectGain : 1; gain > 0; gain--) {
    blocks.globalAlpha = Math.min(gain, 1);
    blocks.drawImage(context.canvas, 0, 0, across, down);
  }

  context.resetTransform();
  context.clearRect(0, 0, width, height);
  if (effect === 'glass') {
    const view = Math.min(RIB_VIEW * cell, width);
    for (let left = 0; left < width; left += cell) {
      const from = Math.min(Math.max(left + (cell - view) / 2, 0), width - view);
      context.drawImage(blocks.canvas, from, 0, view, height, left, 0, cell, height);
    }
    return;
  }
  context.imageSmoothingEnabled = false;
  context.drawImage(blocks.canvas, 0, 0, across * cell, down * cell);
  if (!MARKS[effect]) return;
  context.globalCompositeOperation = 'destination-in';
  context.fillStyle = patternOf(effect, cell);
  context.fillRect(0, 0, width, height);
}
