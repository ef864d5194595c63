// The lattice as a still: a subdivided frame and emblem, lit from one side, before stars.
import { drawDot, faded, type Still } from '../still.ts';

type Point = [x: number, y: number];

const STAGES = 4;
const PIXELS_PER_STAR = 900;

export const still: Still = ({ context, width, height, colors, options, random }) => {
  const [color, skyColor] = colors;
  const short = Math.min(width, height);
  for (let star = 0; star < Math.min((width * height) / PIXELS_PER_STAR, 3000); star++) {
    drawDot(context, random() * width, random() * height, 0.7, faded(skyColor!, random() ** 3));
  }

  /** Draws the collar between a face and a smaller copy of it, and then does so to each side. */
  function grow(face: Point[], contractions: number[]): void {
    const [contraction, ...rest] = contractions;
    if (!contraction) return;
    const toward = (point: Point, axis: number): number => {
      const middle = face.reduce((sum, corner) => sum + corner[axis]!, 0) / face.length;
      return point[axis]! + (middle - point[axis]!) * contraction;
    };
    const inner = face.map((point): Point => [toward(point, 0), toward(point, 1)]);
    face.forEach((point, index) => {
      const next = (index + 1) % face.length;
      context.strokeStyle = faded(color!, (0.3 + rest.length / 5) * (0.55 - point[0] / width));
      context.beginPath();
      for (const corner of [point, inner[index]!, inner[next]!]) context.lineTo(...corner);
      context.stroke();
      grow([point, face[next]!, inner[next]!, inner[index]!], rest);
    });
  }
  const polygon = (sides: number, across: number, down: number): Point[] =>
    Array.from({ length: sides }, (_, corner) => {
      const angle = ((2 * corner + 1) * Math.PI) / sides;
      return [across * Math.sin(angle), down * Math.cos(angle)];
    });
  const stages = (): number[] => Array.from({ length: STAGES }, () => 0.45 + 0.55 * random());

  context.translate(width / 2, height / 2);
  context.lineWidth = Math.min(short / 900 + 0.1, 0.8);
  if (options.frame !== 'none') {
    grow(polygon(4, width * Math.SQRT1_2, height * Math.SQRT1_2), [0.17, ...stages()]);
  }
  if (options.primitive !== 'none') {
    grow(polygon(5 + Math.floor(random() * 2), short * 0.3, short * 0.3), [0.7, ...stages()]);
  }
};
