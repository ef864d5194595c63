// Colours in hexadecimal, as the option tables and the gallery spell them.
import type { Rgba } from '../engine/protocol.ts';

export function fromHex(hex: string): Rgba {
  const digits = hex.length > 5 ? hex.slice(1) : hex.slice(1).replace(/./g, '$&$&');
  return `${digits}ff`
    .match(/../g)!
    .slice(0, 4)
    .map((pair) => parseInt(pair, 16) / 255) as Rgba;
}

export function toHex(color: Rgba): string {
  const pairs = color.map((level) =>
    Math.round(level * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${pairs.join('')}`.replace(/ff$/, '');
}
