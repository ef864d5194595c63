// Turns an image file into a data: URL that is short enough for a link to hold.
import { drawArtwork, fitted, loadArtwork, WHOLE } from '../mask/artwork.ts';
import { context2d } from '../mask/images.ts';

const MAX_URL_LENGTH = 32_000;
const LONGEST_SIDE = 1024;
const SHRINK = 0.75;

function readAsUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** A small file with no padding is kept as it is. Any other is cut out, and shrunk until it fits. */
export async function embedImage(file: File): Promise<string> {
  let url = await readAsUrl(file);
  const artwork = await loadArtwork('image', url).catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read, or is empty`);
  });
  // A ground is the library's to lift, which it may be told not to do.
  const kept = artwork.ground ? { ...artwork, ground: undefined, bounds: WHOLE } : artwork;
  let isPadded = kept.bounds !== WHOLE;
  for (let side = LONGEST_SIDE; isPadded || url.length > MAX_URL_LENGTH; side *= SHRINK) {
    const size = fitted(kept, [side, side]);
    const context = context2d(...size);
    drawArtwork(context, kept, size);
    url = context.canvas.toDataURL('image/webp');
    isPadded = false;
  }
  return url;
}
