// `mask` as a bitmap for the engine. A worker cannot draw an SVG.
import type { Picture, Size } from '../engine/protocol.ts';
import { quote } from '../options/messages.ts';
import { drawArtwork, fitted, loadArtwork } from './artwork.ts';
import { bordered, centered, roomIn } from './centered.ts';

export async function logoMask(
  url: string,
  box: Size,
  pixels: Size,
  complain: (message: string) => void,
): Promise<Picture> {
  const artwork = await loadArtwork('mask', url);
  if (artwork.opaque && !artwork.ground) {
    complain(`mask ${quote(url)} is a rectangle: it needs transparency or a plain ground`);
  }
  const size = fitted(artwork, roomIn(pixels));
  const context = bordered(size);
  drawArtwork(context, artwork, size);
  return centered(context, box, pixels);
}
