// The pictures that only the page can make: the mask, images and the fallback. It fetches the code
// for them when a background first needs one, and repaints only what has changed.
import { messageOf } from '../common/errors.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { EffectPart } from '../effects/define.ts';
import type { Picture, Post } from '../engine/protocol.ts';
import type * as Fallback from '../fallback/index.ts';
import type * as LogoMask from '../mask/logo.ts';
import type * as SceneImage from '../mask/scene-image.ts';
import type * as TextMask from '../mask/text.ts';
import type { Files } from './files.ts';
import type { Layer } from './layer.ts';

export interface PictureRequest extends Fallback.FallbackRequest {
  files: Files;
}

export interface Pictures {
  /** Sends the engine the pictures that it lacks. It never rejects. */
  send(request: PictureRequest, post: Post | undefined): Promise<void>;
  /** Whether `send` is waiting for something. */
  busy(): boolean;
  /** Whether the engine has been sent a mask. */
  masked(): boolean;
  /** The effect's part, once `send` has fetched it. */
  effect(): EffectPart | undefined;
  /** It never rejects. */
  showFallback(request: PictureRequest): Promise<void>;
  hideFallback(): void;
  maskSource(request: PictureRequest): unknown;
  mask(request: PictureRequest): Promise<Picture | undefined>;
  paintFallback(request: PictureRequest): Promise<HTMLCanvasElement>;
}

export function createPictures(
  { label, back }: Layer,
  complain: (message: string) => void,
  changed: () => void,
  signal: AbortSignal,
): Pictures {
  /** What each picture was made from, and for which engine. */
  let sources: Record<string, string> = {};
  let engine: Post | undefined;
  let fontsLoaded = 0;
  let masked = false;
  let busy = false;
  let effectPart: EffectPart | undefined;
  let fallback: HTMLCanvasElement | undefined;
  onAbort(signal, () => fallback?.remove());
  function fontLoaded(): void {
    fontsLoaded++;
    changed();
  }
  listen(label.ownerDocument.fonts, 'loadingdone', fontLoaded, signal);

  function isNew(name: string, source: unknown): boolean {
    return sources[name] !== (sources[name] = JSON.stringify(source));
  }

  function giveUp(error: unknown): undefined {
    complain(messageOf(error));
  }

  function maskSource({ options, box, pixels }: PictureRequest): unknown {
    const { text, mask, fontWeight } = options;
    return (
      (text || mask) && [
        text,
        mask,
        getComputedStyle(label).fontFamily,
        fontWeight,
        fontsLoaded,
        box,
        pixels,
      ]
    );
  }

  async function mask({
    files,
    options,
    box,
    pixels,
  }: PictureRequest): Promise<Picture | undefined> {
    const { text, mask: url } = options;
    if (!text && !url) return undefined;
    if (text) {
      if (url) complain('mask is not shown, since text takes its place. Give only one of them');
      const part = await files.module<typeof TextMask>('mask');
      return part.textMask(label, options.fontWeight as number | 'auto', box, pixels, fontLoaded);
    }
    const part = await files.module<typeof LogoMask>('logo');
    return part.logoMask(url as string, box, pixels, complain).catch(giveUp);
  }

  async function paintFallback(request: PictureRequest): Promise<HTMLCanvasElement> {
    const loading = request.files.module<typeof Fallback>('fallback');
    const [part, shapes] = await Promise.all([loading, mask(request)]);
    return part.paintFallback(request, shapes, giveUp);
  }

  async function sendAll(request: PictureRequest, post: Post | undefined): Promise<void> {
    if (engine !== post) [sources, masked] = [{}, false];
    engine = post;
    const send = (name: string, picture: Picture | undefined): void => {
      // Pictures are made before there is an engine too, so that their files and fonts come early.
      if (post) post(['picture', name, picture], picture && [picture.bitmap]);
      else picture?.bitmap.close();
    };
    const effect = request.options.effect as string;
    if (isNew('effect', effect)) {
      effectPart =
        effect === 'none'
          ? undefined
          : await request.files.module<EffectPart>(effect).catch(giveUp);
    }
    if (isNew('mask', maskSource(request))) {
      const picture = await mask(request);
      masked = !!picture;
      send('mask', picture);
    }
    for (const [name, [kind]] of Object.entries(request.table.options)) {
      const url = request.options[name] as string;
      const wanted = { name, url, fit: request.options[`${name}Fit`], onLight: request.onLight };
      if (kind !== 'image' || !isNew(name, url && wanted)) continue;
      const part = url && (await request.files.module<typeof SceneImage>('image'));
      send(name, part ? await part.sceneImage(wanted).catch(giveUp) : undefined);
    }
    await request.prepare?.();
  }

  /** Where not even the code for pictures can be had, plain text is all that is left. */
  function showPlainText(): void {
    label.style.opacity = '1';
  }

  return {
    async send(request, post) {
      busy = true;
      await sendAll(request, post).catch((error: unknown) => giveUp(error) ?? showPlainText());
      busy = false;
    },
    hideFallback() {
      fallback?.remove();
      delete sources.fallback;
    },
    busy: () => busy,
    masked: () => masked,
    effect: () => effectPart,
    async showFallback(request) {
      if (!isNew('fallback', [request, maskSource(request)])) return;
      const next = await paintFallback(request).catch(showPlainText);
      fallback?.remove();
      if (next && !signal.aborted) back.append((fallback = next));
    },
    maskSource,
    mask,
    paintFallback,
  };
}
