// A scene's own image as a bitmap for the engine. A scene shows one with transparent parts whole.
import type { Picture, Size } from '../engine/protocol.ts';
import { type Artwork, drawArtwork, fitted, loadArtwork, WHOLE } from './artwork.ts';
import { context2d } from './images.ts';
import { SIDE } from './shapes.ts';

const MAX_SIDE = 512;
/** A picture that is wider than this is a banner or a wordmark, of which a part is no use. */
const BANNER_ASPECT = 2.5;
/** The scene's own test for transparent parts needs a hundredth of the area. */
const CLEAR_SHARE = 0.02;
/** The least lightness that shows on a dark backdrop, and the most that shows on a light one. */
const DARKEST = 0.28;
const LIGHTEST = 0.85;
/** A logo is reversed once this much of its outline would not show. */
const LOST_SHARE = 0.2;

/** A logo has this much of its shapes in so many colours, counted in eight steps a channel. */
const MAIN_SHARE = 0.75;
const MAIN_COLORS = 5;

export interface ImageRequest {
  name: string;
  url: string;
  /** Anything but `auto` asks for the picture with its ground and its padding. */
  fit: unknown;
  onLight: boolean;
}

/** HSL's lightness. */
function lightnessAt(data: Uint8ClampedArray, at: number): number {
  const [red, green, blue] = [data[at]!, data[at + 1]!, data[at + 2]!];
  return (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510;
}

function isLost(data: Uint8ClampedArray, onLight: boolean): boolean {
  let outline = 0;
  let lost = 0;
  for (let at = 12; at < data.length; at += 4) {
    // The second solid pixel after a clear one, since the first may have some of the ground in it.
    if (data[at + 3]! < 200 || data[at - 1]! < 200 || data[at - 5]! >= 200) continue;
    const lightness = lightnessAt(data, at);
    outline++;
    if (onLight ? lightness > LIGHTEST : lightness < DARKEST) lost++;
  }
  return lost > LOST_SHARE * outline;
}

/** Swaps dark for light and keeps the hues, as a designer does for the other kind of backdrop. */
function reverse(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const shift = 255 * (1 - 2 * lightnessAt(data, at));
    for (let channel = 0; channel < 3; channel++) data[at + channel]! += shift;
  }
}

/** A photo may have a plain sky or backdrop, which is part of it. */
function isPhoto(artwork: Artwork): boolean {
  const context = context2d(SIDE, SIDE);
  drawArtwork(context, artwork, fitted(artwork, [SIDE, SIDE]));
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  const counts = new Uint32Array(512);
  for (let at = 0; at < data.length; at += 4) {
    const color = ((data[at]! >> 5) << 6) | ((data[at + 1]! >> 5) << 3) | (data[at + 2]! >> 5);
    if (data[at + 3] === 255) counts[color]!++;
  }
  const sum = (some: Uint32Array): number => some.reduce((total, count) => total + count);
  return sum(counts.sort().subarray(-MAIN_COLORS)) < MAIN_SHARE * sum(counts);
}

export async function sceneImage({ name, url, fit, onLight }: ImageRequest): Promise<Picture> {
  let artwork = await loadArtwork(name, url);
  if (fit !== 'auto' || (artwork.ground && isPhoto(artwork))) {
    artwork = { ...artwork, ground: undefined, bounds: WHOLE };
  }
  const size = fitted(artwork, [MAX_SIDE, MAX_SIDE]).map(Math.round) as Size;
  const { opaque, ground, aspect, bounds } = artwork;
  const isCut = ground || bounds !== WHOLE;
  const needsMargin = fit === 'auto' && (isCut || (opaque && aspect > BANNER_ASPECT));
  const margin = needsMargin ? Math.ceil(CLEAR_SHARE * Math.min(...size)) : 0;
  const context = context2d(size[0] + 2 * margin, size[1] + 2 * margin);
  context.translate(margin, margin);
  drawArtwork(context, artwork, size);

  const { canvas } = context;
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  if ((ground || !opaque) && isLost(pixels.data, onLight)) {
    reverse(pixels.data);
    context.putImageData(pixels, 0, 0);
  }
  const bitmap = await createImageBitmap(canvas, { premultiplyAlpha: 'premultiply' });
  return { bitmap, region: [0, 0, canvas.width, canvas.height] };
}
