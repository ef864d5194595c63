// The liquid heart as a still: a glass heart with a wave of glowing liquid in it.
import { drawDot, drawGlow, faded, type Still } from '../still.ts';

const OUTLINE =
  'M0 -.72C.4 -1.3 1.13 -1.05 1.13 -.3C1.13 .4 .5 .8 0 1.1C-.5 .8 -1.13 .4 -1.13 -.3C-1.13 -1.05 -.4 -1.3 0 -.72Z';
const GLINT = 'M-.95 -.4Q-.92 -.9 -.42 -.88Q-.8 -.8 -.95 -.4';
const STRIP_ASPECT = 4;

export const still: Still = ({ context, width, height, colors, options, onLight, random }) => {
  const [color, glowColor] = [colors[0]!, colors[1]!];
  const masked = options.text || options.mask;
  const inStrip = Math.min(width / height / 1.6, 23) | 1;
  const hearts = masked
    ? 1
    : Number(options.hearts) || (width < STRIP_ASPECT * height ? 1 : inStrip);
  const pitch = width / hearts;
  const room = Math.min(pitch, height);
  const scale = masked ? Math.max(width, height) : (room * Number(options.size)) / 2.3;
  const shift = (Number(options.offset) * (pitch - room)) / 2;
  const level = masked ? -height / scale / 8 : 0.6 - 1.35 * Number(options.fill);
  const outline = new Path2D(OUTLINE);
  const fill = (path: Path2D, paint: string) => {
    context.fillStyle = paint;
    context.fill(path);
  };

  for (let heart = 0; heart < hearts; heart++) {
    context.save();
    context.transform(scale, 0, 0, scale, (heart + 0.5) * pitch + shift, height / 2);
    drawGlow(context, 0, 0.1, 2.1, color, onLight ? 0.15 : 0.26);
    context.clip(outline);
    fill(outline, faded(color, 0.08));
    const wave = (lift: number) =>
      new Path2D(`M-1.2 ${level}q.6 ${-lift} 1.2 0t1.2 ${-Math.abs(lift) / 2}V1.2H-1.2Z`);
    fill(wave(0.16), faded(color, 0.6));
    context.save();
    context.clip(wave(-0.16));
    fill(outline, faded(color));
    drawGlow(
      context,
      -0.2,
      level + 0.3,
      1.5,
      [color[0] / 4, 0, color[2] / 8, 1],
      onLight ? 0.3 : 0.7,
    );
    drawGlow(context, 0, 0.25, 0.9, color, 1);
    drawGlow(context, 0, 0.25, 0.55, glowColor, 0.6);
    for (let speck = 0; speck < 90; speck++) {
      const paint = faded(glowColor, random());
      drawDot(context, 2 * random() - 1, 2 * random() - 1, 0.004 + 0.008 * random() ** 3, paint);
    }
    context.restore();
    context.strokeStyle = faded(color, 0.14);
    for (context.lineWidth = 0.2; context.lineWidth > 0.01; context.lineWidth *= 0.65) {
      context.stroke(outline);
    }
    fill(new Path2D(GLINT), '#fffc');
    context.restore();
  }
};
