// Keeps text readable over a picture that no engine finishes, with a veil that is only as strong as
// the picture's worst pixel needs.
import type { Rgba, Size, Zone } from '../engine/protocol.ts';
import { context2d } from '../mask/images.ts';
import { luminance, over } from '../options/color.ts';

const CELLS_ACROSS = 96;
/** A zone holds in full this far out, which covers the blur of stretching the cells. */
const MARGIN_CELLS = 1.5;
/** The veil of text that `mayShade` reaches half the box's diagonal, and that of other text this far. */
const SHORT_REACH_PIXELS = 44;
const STRENGTH_STEP = 0.01;
const DYE_COATS = 3;
const BLACK: Rgba = [0, 0, 0, 1];
const WHITE: Rgba = [1, 1, 1, 1];

/** The channels at their highest, or lowest, in a zone. No pixel there is worse than that colour. */
function extremeIn(
  context: CanvasRenderingContext2D,
  zone: Zone,
  ratio: number,
  lightest: boolean,
  backdrop: Rgba,
): Rgba {
  const [left, top, right, bottom] = zone.map((side) =>
    Math.round(+side * ratio),
  ) as number[] as Rgba;
  const { data } = context.getImageData(left, top, right - left || 1, bottom - top || 1);
  const pick = lightest ? Math.max : Math.min;
  const extreme: Rgba = [...(lightest ? BLACK : WHITE)];
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]! / 255;
    for (let channel = 0; channel < 3; channel++) {
      const seen = (data[at + channel]! / 255) * alpha + backdrop[channel]! * (1 - alpha);
      extreme[channel] = pick(extreme[channel]!, seen);
    }
  }
  return extreme;
}

/** Multiplies the picture by itself under the veil, or darkening would turn its colours to mud. */
function deepen(context: CanvasRenderingContext2D, veil: HTMLCanvasElement): void {
  const { width, height } = context.canvas;
  const dye = context2d(width, height);
  for (let coat = 0; coat < DYE_COATS; coat++) dye.drawImage(veil, 0, 0, width, height);
  dye.globalCompositeOperation = 'source-in';
  dye.drawImage(context.canvas, 0, 0);
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'multiply';
  context.drawImage(dye.canvas, 0, 0);
  context.restore();
}

/** `readable` is false if the picture holds a poster, whose pixels may be another origin's secret. */
export function calm(
  context: CanvasRenderingContext2D,
  zones: Zone[],
  [width, height]: Size,
  backdrop: Rgba,
  readable: boolean,
): void {
  const cell = Math.max(width, height) / CELLS_ACROSS;
  const [across, down] = [Math.ceil(width / cell), Math.ceil(height / cell)];

  for (const darkens of [true, false]) {
    const binding = zones.filter((zone) => (darkens ? zone[5] < 1 : zone[4] > 0));
    const allows = (zone: Zone, color: Rgba): boolean =>
      darkens ? luminance(color) <= zone[5] : luminance(color) >= zone[4];
    const [red, green, blue] = binding.every((zone) => allows(zone, backdrop))
      ? backdrop
      : darkens
        ? BLACK
        : WHITE;
    if (!binding.length) continue;
    const veil = new ImageData(across, down);

    for (const zone of binding) {
      const [left, top, right, bottom, , , mayShade] = zone;
      const worst = readable
        ? extremeIn(context, zone, context.canvas.width / width, darkens, backdrop)
        : darkens
          ? WHITE
          : BLACK;
      let strength = 0;
      while (strength < 1 && !allows(zone, over([red, green, blue, strength], worst)))
        strength += STRENGTH_STEP;
      const reach = mayShade ? Math.hypot(width, height) / 2 : SHORT_REACH_PIXELS;
      for (let at = 0; strength && at < across * down; at++) {
        const [x, y] = [((at % across) + 0.5) * cell, (Math.floor(at / across) + 0.5) * cell];
        const distance = Math.hypot(
          Math.max(left - x, x - right, 0),
          Math.max(top - y, y - bottom, 0),
        );
        const far = Math.min(Math.max(distance - MARGIN_CELLS * cell, 0) / reach, 1);
        const alpha = Math.max(
          veil.data[4 * at + 3]!,
          255 * strength * (1 - far * far * (3 - 2 * far)),
        );
        veil.data.set([red * 255, green * 255, blue * 255, alpha], 4 * at);
      }
    }
    const small = context2d(across, down);
    small.putImageData(veil, 0, 0);
    if (darkens && readable) deepen(context, small.canvas);
    context.globalCompositeOperation = 'source-over';
    context.drawImage(small.canvas, 0, 0, across * cell, down * cell);
  }
}
