// The cyberscape as a still: haze, motes on faint threads, and glowing wire solids.
import { drawDot, drawGlow, faded, type Still } from '../still.ts';

const PIXELS_PER_MOTE = 5500;
const THREAD_PIXELS = 75;
const SOLIDS = 6;
const signs = (bits: number) => [1, 2, 4].map((bit) => (bits & bit ? 0.6 : -0.6));
const CUBE = [0, 1, 2, 3, 4, 5, 6, 7].map(signs);
const OCTAHEDRON = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((way) => [0, 1, 2].map((n) => (n === axis ? way : 0))),
);
const SHAPES = [CUBE, OCTAHEDRON, [0, 3, 5, 6].map(signs)];

export const still: Still = ({ context, width, height, colors, onLight, random }) => {
  /** Joins the points that are within `reach` in 3D. */
  function join(points: number[][], reach: number, paint: string): void {
    context.strokeStyle = paint;
    context.beginPath();
    points.forEach(([x, y, z], index) => {
      for (const [toX, toY, toZ] of points.slice(0, index)) {
        if (Math.hypot(toX! - x!, toY! - y!, toZ! - z!) > reach) continue;
        context.moveTo(x!, y!);
        context.lineTo(toX!, toY!);
      }
    });
    context.stroke();
  }

  colors.forEach((color, index) => {
    drawGlow(context, (width * index) / 2, index === 1 ? 0 : height, width / 2, color, 0.1);
  });
  const length = Math.min(Math.max((width * height) / PIXELS_PER_MOTE, width / 26), 600);
  const motes = Array.from({ length }, () => [random() * width, random() * height, random() * 99]);
  join(motes, THREAD_PIXELS, faded(colors[1]!, 0.25));
  motes.forEach(([x, y, near], index) => {
    drawGlow(context, x!, y!, near! / 8, colors[index % 3]!, 0.2);
    drawDot(context, x!, y!, 0.7 + (near! / 75) ** 2, faded(colors[index % 3]!, 0.4 + near! / 165));
  });

  const count = Math.min(SOLIDS, Math.ceil(Math.max(width, height) / 180));
  context.lineWidth = 1.8;
  context.lineCap = 'round';
  for (let solid = 0; solid < count; solid++) {
    const radius = Math.max(Math.sqrt(width * height) / 24, 26) * (0.8 + 0.4 * random());
    const x = (width * (solid + 0.3 + 0.4 * random())) / count;
    const y = height * (0.18 + 0.64 * ((solid * 0.618 + 0.2 * random()) % 1));
    const turn = new DOMMatrix()
      .translate(x, y)
      .scale3d(radius)
      .rotate(20 + 20 * random(), 20 + 20 * random(), 360 * random());
    const corners = SHAPES[solid % 3]!.map(([x, y, z]) => turn.transformPoint({ x, y, z }));
    const color = colors[(solid + (solid >> 2)) % 3]!;
    drawGlow(context, x, y, radius * 2.2, color, onLight ? 0.1 : 0.25);
    context.shadowColor = faded(color);
    context.shadowBlur = onLight ? 0 : 10;
    join(
      corners.map(({ x, y, z }) => [x, y, z]),
      radius * (solid % 3 ? 1.8 : 1.3),
      faded(color),
    );
    context.shadowBlur = 0;
  }
};
