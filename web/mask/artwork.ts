// An image as a designer exported it, and the part of it that is meant to be seen.
import type { Size } from '../engine/protocol.ts';
import { refusal } from '../options/messages.ts';
import { aspectOf, context2d, loadImage } from './images.ts';
import { type Bounds, findShapes, liftGround, NOISE, type Shapes, SIDE } from './shapes.ts';

const DEFAULT_SIZE: Size = [300, 150];
/** How far from its origin an SVG with no viewBox is searched for its drawing. */
const SVG_REACH = 4096;
/** Shapes that take less of their picture's area than this are cut out, unless the URL ends in `#padded`. */
const PADDED_SHARE = 0.45;
export const WHOLE: Bounds = [0, 0, 1, 1];

export interface Artwork extends Shapes {
  image: HTMLImageElement;
  /** Of the whole image. */
  aspect: number;
  /** The part to show. */
  bounds: Bounds;
}

const examined = new WeakMap<HTMLImageElement, Promise<Artwork>>();

function drawn(image: CanvasImageSource, size: Size): CanvasRenderingContext2D {
  const context = context2d(...size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, ...size);
  return context;
}

function pixelsOf(image: CanvasImageSource, size: Size): Uint8ClampedArray {
  return drawn(image, size).getImageData(0, 0, ...size).data;
}

/** Firefox will not stretch an SVG, so it is drawn in its own shape first. */
function shapesOf(image: HTMLImageElement, aspect: number): Shapes {
  const size = [aspect, 1 / aspect].map((ratio) => Math.ceil(SIDE * Math.sqrt(ratio))) as Size;
  return findShapes(pixelsOf(drawn(image, size).canvas, [SIDE, SIDE]));
}

/**
 * An SVG with neither a size nor a viewBox is cut off at CSS's default size. A fragment lends it a
 * viewBox around its drawing, which needs no right to read the file. Nothing for any other image.
 */
async function reframed(
  image: HTMLImageElement,
  load: (fragment: string) => Promise<HTMLImageElement>,
): Promise<[HTMLImageElement, aspect: number] | undefined> {
  const size: Size = [
    image.naturalWidth || DEFAULT_SIZE[0],
    image.naturalHeight || DEFAULT_SIZE[1],
  ];
  if (size[0] !== DEFAULT_SIZE[0] && size[1] !== DEFAULT_SIZE[1]) return undefined;
  const view = (...box: number[]) => load(`#svgView(viewBox(${box});preserveAspectRatio(none))`);
  const own = pixelsOf(image, size);
  const looksAlike = (other: HTMLImageElement): boolean => {
    return pixelsOf(other, size).every((level, at) => Math.abs(level - own[at]!) < NOISE);
  };
  // Its own size as a viewBox changes an SVG that has another. A far one changes any but a bitmap.
  if (!looksAlike(await view(0, 0, ...size))) return undefined;
  const far = await view(0, 0, SVG_REACH, SVG_REACH);
  const { ground, bounds } = shapesOf(far, 1);
  if (!bounds || looksAlike(far)) return undefined;
  const [left, top, right, bottom] = bounds.map((share) => share * SVG_REACH) as Bounds;
  // A ground that is sized in percent starts at the origin.
  const [x, y] = ground ? [0, 0] : [left, top];
  return [await view(x, y, right - x, bottom - y), (right - x) / (bottom - y)];
}

async function examine(option: string, url: string, loaded: HTMLImageElement): Promise<Artwork> {
  const [address, own = 'padded'] = url.split('#');
  const load = (fragment: string) => loadImage(option, address + fragment);
  const framed = own === 'padded' && (await reframed(loaded, load));
  const [image, aspect] = framed || [loaded, aspectOf(loaded)];
  const shapes = shapesOf(image, aspect);
  if (!shapes.bounds) throw new Error(refusal(option, url, 'it is wholly transparent'));
  const [left, top, right, bottom] = shapes.bounds;
  const isPadded = (right - left) * (bottom - top) < PADDED_SHARE && !url.endsWith('#padded');
  const bounds = isPadded || framed || shapes.ground ? shapes.bounds : WHOLE;
  return { ...shapes, image, aspect, bounds };
}

export async function loadArtwork(option: string, url: string): Promise<Artwork> {
  const image = await loadImage(option, url);
  if (!examined.has(image)) examined.set(image, examine(option, url, image));
  return examined.get(image)!;
}

/** The largest size at which its shown part fits in the room. */
export function fitted({ aspect, bounds: [left, top, right, bottom] }: Artwork, room: Size): Size {
  const shown = (aspect * (right - left)) / (bottom - top);
  const width = Math.min(room[0], room[1] * shown);
  return [width, width / shown];
}

/** Draws its shown part at the origin, without its ground. */
export function drawArtwork(
  context: CanvasRenderingContext2D,
  { image, ground, bounds: [left, top, right, bottom] }: Artwork,
  size: Size,
): void {
  const width = size[0] / (right - left);
  const height = size[1] / (bottom - top);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -left * width, -top * height, width, height);
  if (!ground) return;
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  liftGround(pixels.data, ground);
  context.putImageData(pixels, 0, 0);
}
