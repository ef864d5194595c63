// The constellation as a still: stars at several depths, with the near ones joined.
import { drawDot, drawGlow, faded, type Still } from '../still.ts';

const PIXELS_PER_STAR = 1300;
const MAX_STARS = 1500;
const LINK_PIXELS = 62;
const DEPTH_PIXELS = 420;

export const still: Still = ({ context, width, height, colors, random }) => {
  const [linkColor, color] = colors;
  const count = Math.min(Math.max((width * height) / PIXELS_PER_STAR, width / 12), MAX_STARS);
  const stars = Array.from({ length: count }, () => {
    return { x: random() * width, y: random() * height, near: random(), rank: random() ** 8 };
  });

  stars.forEach((star, index) => {
    for (const other of stars.slice(index + 1)) {
      const depth = (star.near - other.near) * DEPTH_PIXELS;
      if (Math.hypot(star.x - other.x, star.y - other.y, depth) > LINK_PIXELS) continue;
      context.strokeStyle = faded(linkColor!, 0.08 + 0.75 * star.near ** 3);
      context.beginPath();
      context.moveTo(star.x, star.y);
      context.lineTo(other.x, other.y);
      context.stroke();
    }
  });
  for (const { x, y, near, rank } of stars) {
    const radius = (0.8 + 1.6 * rank) * (0.6 + 0.75 * near);
    if (rank > 0.4) drawGlow(context, x, y, radius * 7, color!, 0.3 * rank * near);
    drawDot(context, x, y, radius, faded(color!, 0.3 + 0.7 * near));
  }
};
