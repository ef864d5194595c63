// Decodes a photo and colours it, a band at a time, so that the page's thread is never held.
import { fromBase64 } from '../common/bytes.ts';
import { context2d } from '../mask/images.ts';
import type { Photo } from './album.ts';
import type { Colorer } from './coloring.ts';

const BAND_ROWS = 32;
const TASK_MS = 8;

export async function develop(photo: Photo, color: Colorer): Promise<HTMLCanvasElement> {
  // No Content Security Policy applies to a Blob, as one would to a `data:` URL.
  const bytes = fromBase64(photo.image);
  const bitmap = await createImageBitmap(new Blob([bytes], { type: 'image/webp' }));
  const { width, height } = bitmap;
  const context = context2d(width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();

  // A browser that resists fingerprinting answers with noise or white, whatever was drawn.
  const probe = context2d(8, 1).getImageData(0, 0, 8, 1).data;
  if (probe.some((byte) => byte > 8)) throw new Error('the canvas cannot be read');

  let taskStart = -Infinity;
  for (let top = 0; top < height; top += BAND_ROWS) {
    if (performance.now() - taskStart > TASK_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      taskStart = performance.now();
    }
    const band = context.getImageData(0, top, width, BAND_ROWS);
    color(band.data);
    context.putImageData(band, 0, top);
  }
  return context.canvas;
}
