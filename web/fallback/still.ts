// What a scene's still is given to draw with. A still stands in where wasm or WebGL cannot run.
// Each is web/parts/stills/<scene>.ts. A scene without one gets `glowStill`.
import type { Rgba } from '../engine/protocol.ts';
import { toCss } from '../options/color.ts';
import type { Values } from '../options/spec.ts';

export interface Easel {
  /** Scaled to CSS pixels. The background is already behind it. */
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** The scene's colour options, in their order. */
  colors: Rgba[];
  options: Values;
  onLight: boolean;
  /** From 0 to 1. The sequence follows the `seed` option. */
  random(): number;
}

export type Still = (easel: Easel) => void;

/** A colour as CSS, with its alpha scaled. */
export function faded([red, green, blue, alpha]: Rgba, strength = 1): string {
  return toCss([red, green, blue, alpha * strength]);
}

export function drawDot(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  paint: string | CanvasGradient,
): void {
  context.fillStyle = paint;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** A soft round light. */
export function drawGlow(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: Rgba,
  strength: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (let stop = 0; stop <= 1; stop += 0.125) {
    gradient.addColorStop(stop, faded(color, strength * (1 - stop * stop) ** 3));
  }
  drawDot(context, x, y, radius, gradient);
}

export const glowStill: Still = ({ context, width, height, colors, random }) => {
  // The wash keeps masked text whole, wherever the glows fall.
  context.fillStyle = faded(colors[0] ?? [0.5, 0.5, 0.5, 1], 0.25);
  context.fillRect(0, 0, width, height);
  for (const color of [...colors, ...colors]) {
    drawGlow(context, random() * width, random() * height, Math.max(width, height) / 2, color, 0.3);
  }
};
