// One logo, a ring beside a bar, in the ways that drawing programs export it.

/** The drawing's own bounds are 600 by 200. */
export const LOGO_SIZE = [600, 200];

/** Whether a point of the drawing is inked. */
export function isInLogo(x, y) {
  const radius = Math.hypot(x - 100, y - 100);
  return (radius > 50 && radius < 100) || (x > 260 && x < 600 && y > 0 && y < 120);
}

const shapes = (ring = '#000', bar = ring) =>
  `<circle cx="100" cy="100" r="75" fill="none" stroke="${ring}" stroke-width="50"/>
   <rect x="260" width="340" height="120" fill="${bar}"/>`;
const moved = (x, y, content, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;
const ground = (fill) => `<rect width="100%" height="100%" fill="${fill}"/>`;

export function svg(attributes, content) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

const BOX = 'viewBox="0 0 600 200"';
const CARD = 'width="800" height="400" viewBox="0 0 800 400"';
export const plainLogo = (...colors) => svg(BOX, shapes(...colors));
const card = (fill, ...colors) => svg(CARD, ground(fill) + moved(100, 100, shapes(...colors)));

export const SVGS = {
  'only a viewBox': plainLogo(),
  'only a size': svg('width="600" height="200"', shapes()),
  'no size and no viewBox': svg('', moved(40, 200, shapes())),
  'the same, and small': svg('', moved(2, 2, shapes(), 0.05)),
  'only a width': svg('width="600"', shapes()),
  '100% and no viewBox': svg('width="100%" height="100%"', shapes()),
  '100%, with a ground of 100%': svg('width="100%"', ground('#fff') + moved(50, 50, shapes())),
  '100% and a viewBox': svg(`width="100%" height="100%" ${BOX}`, shapes()),
  'an A4 page in mm': svg(
    'width="210mm" height="297mm" viewBox="0 0 210 297"',
    moved(30, 40, shapes(), 0.2),
  ),
  'a square artboard': svg('viewBox="0 0 1080 1080"', moved(240, 440, shapes())),
  'more beside the artboard': svg(BOX, shapes() + moved(700, 300, shapes())),
  currentColor: plainLogo('currentColor'),
  'a white rectangle behind': card('#fff'),
  'white on black': card('#000', '#fff'),
  'navy and pale grey on white': card('#fff', '#124', '#ccc'),
  'white on a brand colour': card('#e33', '#fff'),
};

/** Bitmaps of the same, which the page's browser encodes. */
export async function bitmapsIn(page) {
  const encode = (url, width, type, noise = 0) =>
    page.evaluate(
      async ([url, width, type, noise]) => {
        const image = Object.assign(new Image(), { src: url });
        await image.decode();
        const height = Math.round((width * image.height) / image.width);
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const context = canvas.getContext('2d', { willReadFrequently: true });
        context.drawImage(image, 0, 0, width, height);
        const pixels = context.getImageData(0, 0, width, height);
        for (let at = 0, state = 1; noise && at < pixels.data.length; at++) {
          state = (state * 16807) % 2147483647;
          if (at % 4 < 3) pixels.data[at] += (state % (2 * noise)) - noise;
        }
        context.putImageData(pixels, 0, 0);
        return canvas.toDataURL(type, 0.4);
      },
      [url, width, type, noise],
    );
  return {
    'a noisy JPEG': await encode(card('#f4f1ea', '#222', '#d22'), 500, 'image/jpeg', 16),
    'a PNG of the default size': await encode(card('#fff'), 300, 'image/png'),
    'a tiny PNG': await encode(card('#fff'), 64, 'image/png'),
    'a huge PNG': await encode(plainLogo(), 4500, 'image/png'),
  };
}
