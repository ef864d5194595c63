// Turns an image file into a data: URL that is short enough for a link to hold.
import { aspectOf, context2d } from '../mask/images.ts';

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

/** A small file is kept as it is. A larger one is shrunk until it fits. */
export async function embedImage(file: File): Promise<string> {
  const image = new Image();
  image.src = await readAsUrl(file);
  await image.decode().catch(() => {
    throw new Error(`${file.name} is not an image that this browser can read`);
  });
  const aspect = aspectOf(image);
  let url = image.src;
  for (let side = LONGEST_SIDE; url.length > MAX_URL_LENGTH; side *= SHRINK) {
    const context = context2d(side * Math.min(aspect, 1), side / Math.max(aspect, 1));
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    url = context.canvas.toDataURL('image/webp');
  }
  return url;
}
