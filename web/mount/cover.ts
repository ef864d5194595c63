// Lays a soft scene's sharp, still part over its canvas. web/engine/cover.ts makes it.
import { create } from '../common/dom.ts';
import { onAbort } from '../common/lifetime.ts';

export function layCover(back: HTMLElement, bitmap: ImageBitmap, signal: AbortSignal): void {
  const cover = create('canvas', back, 'cover');
  Object.assign(cover, { width: bitmap.width, height: bitmap.height });
  cover.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
  onAbort(signal, () => cover.remove());
}
