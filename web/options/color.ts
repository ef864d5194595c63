// Computed CSS colours as numbers, and back.
import { create } from '../common/dom.ts';
import type { Rgba } from '../engine/protocol.ts';

const MAX_REMEMBERED = 64;
/** Safari's private windows move a level by up to 3 in 255. */
const NOISY_OPAQUE = 0.985;
const remembered = new Map<string, Rgba>();
let pixel: CanvasRenderingContext2D | undefined;

/** Takes a computed colour, in any notation. */
export function toRgba(color: string): Rgba {
  // Privacy modes add noise to what a canvas gives back, so the usual notation is read as it is.
  if (color.startsWith('rgb')) {
    const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g)!.map(Number) as Rgba;
    return [red / 255, green / 255, blue / 255, alpha];
  }
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(color)) remembered.set(color, paintAndRead(color));
  return remembered.get(color)!;
}

function paintAndRead(color: string): Rgba {
  pixel ??= Object.assign(create('canvas'), { width: 1, height: 1 }).getContext('2d', {
    willReadFrequently: true,
  })!;
  pixel.globalCompositeOperation = 'copy';
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const levels = [...pixel.getImageData(0, 0, 1, 1).data].map((level) => level / 255) as Rgba;
  if (levels[3] > NOISY_OPAQUE) levels[3] = 1;
  return levels;
}

export function toCss([red, green, blue, alpha]: Rgba): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255}/${alpha})`;
}

/** Whether a backdrop is light. One that is mostly see-through leaves that to what is behind it. */
export function isLight([red, green, blue, alpha]: Rgba): boolean | undefined {
  return alpha > 0.5 ? 0.3 * red + 0.6 * green + 0.1 * blue > 0.55 : undefined;
}

/** WCAG 2's relative luminance. */
export function luminance([red, green, blue]: Rgba): number {
  const linear = (part: number): number =>
    part > 0.04045 ? ((part + 0.055) / 1.055) ** 2.4 : part / 12.92;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** Whether text reads better on white than on black. */
export function isDarkText(color: Rgba): boolean {
  return luminance(color) < 0.179;
}

/** What is seen of a colour over an opaque one. */
export function over(color: Rgba, behind: Rgba): Rgba {
  return behind.map((part, at) => (at < 3 ? part + (color[at]! - part) * color[3] : 1)) as Rgba;
}
