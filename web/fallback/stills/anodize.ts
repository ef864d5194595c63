// Anodize as a still: overlapping sheets of colour, each lit along its edge and casting a shadow.
import type { Rgba } from '../../engine/protocol.ts';
import { faded, type Still } from '../still.ts';

const SHEETS = 3;
/** The two hues of an order, by its middle channel. */
const HUES: Record<string, number[]> = { g: [218, 22], r: [262, 95], b: [172, 325] };

export const still: Still = ({ context, width, height, colors, options, onLight, random }) => {
  const masked = options.text || options.mask;
  const [red, green, blue, alpha] = colors[0]!;
  // Letters take middle tones, which stand out from any page.
  const gain = masked ? 0.6 / (0.3 * red + 0.4 * green + 0.3 * blue || 1) : 1;
  const metal: Rgba = [
    red * gain,
    green * gain * (masked ? (onLight ? 0.4 : 0.8) : 1),
    blue * gain,
    alpha,
  ];
  const lightness = onLight ? (masked ? 45 : 82) : 56;
  const parted = Math.min(Number(options.divergenceLimit) * 6 * Number(options.saturation), 1);
  const hues = HUES[String(options.order)[1]!]!;
  const reach = Math.sqrt(width * height) * context.getTransform().a;

  for (let sheet = 0; sheet < SHEETS; sheet++) {
    const left = sheet ? height * (0.15 + 0.45 * sheet) : -height;
    const right = left - height * (0.4 + 0.2 * random());
    const bend = height * (0.35 + 0.35 * random());
    const edge = new Path2D(`M ${-width} ${left} H 0 C ${0.4 * width} ${left - bend}
      ${0.6 * width} ${right + bend} ${width} ${right} H ${2 * width}`);
    const shape = new Path2D(edge);
    shape.lineTo(width / 2, 20 * height);

    context.save();
    context.shadowColor = `rgb(16 0 64 / ${masked || onLight ? 0.3 : 1})`;
    context.shadowBlur = reach / 4;
    context.fillStyle = faded(metal);
    context.fill(shape);
    context.clip(shape);
    const wash = context.createLinearGradient(0, 0, width, 0.4 * height);
    for (const [at, strength] of [
      [0.05, parted],
      [0.5, 0],
      [0.95, parted],
    ] as const) {
      const hue = hues[(sheet + Math.round(at)) % 2];
      wash.addColorStop(at, `hsl(${hue} 95% ${lightness}% / ${strength})`);
    }
    context.shadowColor = 'transparent';
    context.fillStyle = wash;
    context.fill(shape);
    // The ridge is the blurred shadow of a line that lies just outside the sheet.
    context.shadowColor = `rgb(255 235 245 / ${masked && onLight ? 0.4 : 1})`;
    context.shadowBlur = reach / 12;
    context.lineWidth = height / 10;
    context.translate(0, -height / 8);
    context.shadowOffsetY = (context.getTransform().a * height) / 9;
    context.stroke(edge);
    context.restore();
  }
};
