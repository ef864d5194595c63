// Anodize as a still: overlapping sheets of colour, each lit along its edge and casting a shadow.
import type { Rgba } from '../../engine/protocol.ts';
import { drawGlow, faded, type Still } from '../still.ts';

const SHEETS = 4;
/** The two hues of an order, by its middle channel. */
const HUES: Record<string, [Rgba, Rgba]> = {
  g: [
    [0.08, 0.45, 1, 1],
    [1, 0.55, 0.12, 1],
  ],
  r: [
    [0.6, 0.45, 1, 1],
    [0.6, 0.9, 0.2, 1],
  ],
  b: [
    [0.05, 0.75, 0.7, 1],
    [1, 0.15, 0.6, 1],
  ],
};

export const still: Still = ({ context, width, height, colors, options, onLight, random }) => {
  const masked = options.text || options.mask;
  const color = colors[0]!;
  const [red, green, blue] = color;
  const metal: Rgba = !masked ? color : onLight ? [red * 0.6, green * 0.3, blue * 0.8, 1] : color;
  const hues = HUES[String(options.order)[1]!]!;
  const parted = Math.min(Number(options.divergenceLimit) * 6 * Number(options.saturation), 1);
  const strength = parted * (onLight ? (masked ? 0.8 : 0.45) : 1);
  const reach = Math.max(width, height);

  for (let sheet = 0; sheet < SHEETS; sheet++) {
    const left = sheet ? (height * (sheet + 0.6)) / (SHEETS - 0.6) : -reach;
    const edge = new Path2D(`M ${-width} ${left} H 0`);
    const bend = height * (0.3 + 0.3 * random());
    const right = left - 0.65 * height;
    edge.bezierCurveTo(0.35 * width, left - bend, 0.6 * width, right + bend, width, right);
    edge.lineTo(2 * width, right);
    const shape = new Path2D(edge);
    shape.lineTo(width, 2 * reach);
    shape.lineTo(0, 2 * reach);

    context.save();
    context.shadowColor = `rgb(20 0 70 / ${masked || onLight ? 0.25 : 0.75})`;
    context.shadowBlur = Math.sqrt(width * height) / 10;
    context.fillStyle = faded(metal);
    context.fill(shape);
    context.clip(shape);
    context.shadowColor = 'transparent';
    for (const [side, hue] of hues.entries()) {
      const across = ((side + sheet) % 2) * 0.6 + 0.1 + 0.2 * random();
      const down = (height * (sheet + 1.5)) / SHEETS - 0.65 * height * across;
      drawGlow(context, across * width, down, 0.6 * reach, hue, strength);
    }
    context.shadowColor =
      context.strokeStyle = `rgb(255 240 235 / ${onLight && masked ? 0.3 : 0.5})`;
    context.shadowBlur /= 4;
    context.lineWidth = 3;
    context.stroke(edge);
    context.restore();
  }
};
