// The LED wall as a still: a grid of dots, lit at random in soft patches.
import type { Rgba } from '../../engine/protocol.ts';
import { drawDot, drawGlow, faded, type Still } from '../still.ts';

const MAX_LEDS = 20000;
const PATCH_CELLS = 15;

function between(from: Rgba, to: Rgba, share: number): Rgba {
  return from.map((part, index) => part + (to[index]! - part) * share) as Rgba;
}

export const still: Still = ({ context, width, height, colors, options, onLight, random }) => {
  const [color, dimColor, hotColor] = colors as [Rgba, Rgba, Rgba];
  const masked = options.text || options.mask;
  const wanted = Number(options.pitch) || (masked ? 8 : 12);
  const pitch = Math.max(wanted, Math.sqrt((width * height) / MAX_LEDS));
  const radius = (pitch * Number(options.ledSize)) / 2;
  const phases = [random() * 7, random() * 7];
  const glow = Number(options.glow) * (onLight ? 0.1 : 0.25);

  for (let y = pitch / 2; y < height; y += pitch) {
    for (let x = pitch / 2; x < width; x += pitch) {
      const [across, down] = [x / pitch / PATCH_CELLS, y / pitch / PATCH_CELLS];
      const tide = 0.5 + 0.5 * Math.sin(across + phases[0]! + 1.5 * Math.sin(down + phases[1]!));
      const lit = random() < 0.15 + 0.45 * tide ? 0.6 + 0.2 * random() : 0.3 * random() ** 3;
      const value = masked ? 0.3 + 0.7 * lit : lit * (0.15 + 0.85 * tide);
      const shade =
        value < 0.5 ? between(dimColor, color, 2 * value) : between(color, hotColor, 2 * value - 1);
      if (value > 0.4) drawGlow(context, x, y, 2.2 * pitch, shade, glow * value);
      drawDot(context, x, y, radius, faded(shade, 0.2 + 0.8 * value));
    }
  }
};
