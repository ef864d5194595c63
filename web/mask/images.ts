// Loads the images that options name, once each.
import { within } from '../common/time-limit.ts';
import { refusal } from '../options/messages.ts';

const LOAD_LIMIT_MS = 8000;
const MAX_KEPT = 8;
const kept = new Map<string, Promise<HTMLImageElement>>();

/** WebGL may read an image from another origin only with CORS. A poster is only shown, so needs none. */
export function loadImage(option: string, url: string): Promise<HTMLImageElement> {
  const key = `${option} ${url}`;
  if (!kept.has(key)) {
    if (kept.size >= MAX_KEPT) kept.delete(kept.keys().next().value!);
    const image = new Image();
    if (option !== 'poster') image.crossOrigin = 'anonymous';
    image.src = url;
    const loaded = new Promise<HTMLImageElement>((resolve, reject) => {
      image.onload = () => resolve(image);
      image.onerror = reject;
    });
    const refuse = (): never => {
      // Kept for a while, so that a resize does not ask again and again for what is missing.
      setTimeout(() => kept.delete(key), LOAD_LIMIT_MS);
      const where = url.startsWith('data:') ? 'it' : image.src;
      const reason = `${where} did not load. It must be an image that CSP and CORS allow`;
      throw new Error(refusal(option, url, reason));
    };
    kept.set(key, within(LOAD_LIMIT_MS, loaded.catch(refuse), refuse));
  }
  return kept.get(key)!;
}

/** An SVG may have no size of its own. */
export function aspectOf(image: HTMLImageElement): number {
  return image.naturalWidth / image.naturalHeight || 1;
}

export function context2d(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(width, 1);
  canvas.height = Math.max(height, 1);
  // On the processor: a picture is drawn once, and a GPU canvas costs far more to set up.
  return canvas.getContext('2d', { willReadFrequently: true })!;
}
