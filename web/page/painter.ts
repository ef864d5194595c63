// The pictures that only the page can make: the mask, images and the fallback. It fetches the code
// for them when a background first needs one, and repaints only what has changed.
import { MASK_SLOT, type Picture, type Size, type Zone } from '../engine/protocol.ts';
import { toCss } from './colors.ts';
import { listen, messageOf, onAbort } from './dom.ts';
import type { Files } from './files.ts';
import type { Layer } from './layer.ts';
import type { Look } from './look.ts';
import { tableOf } from './options.ts';
import type { Post } from './ways.ts';

export interface Job {
  files: Files;
  scene: string;
  look: Look;
  zones: Zone[];
}

export interface Painter {
  /** Keeps the text for screen readers, and for when the scene cannot show it. */
  label(look: Look, box: Size): void;
  /** Lays the layer over a canvas of the site's own, since that can hold no children. */
  cover(canvas: HTMLElement): void;
  /** Resolves with whether there is a mask. It never rejects. */
  paint(
    job: Job,
    box: Size,
    pixels: Size,
    post: Post | undefined,
    still: boolean,
  ): Promise<boolean>;
  /** Makes the next `paint` send everything, for a new engine. */
  resend(): void;
  mask(job: Job, box: Size, pixels: Size): Promise<Picture | undefined>;
  fallbackPng(job: Job, box: Size, pixels: Size): Promise<Blob>;
}

export function createPainter(
  layer: Layer,
  complain: (message: string) => void,
  changed: () => void,
  signal: AbortSignal,
): Painter {
  const { label, back, button } = layer;
  /** What each slot's picture was made from. */
  let keys: Record<string, string> = {};
  let fontsLoaded = 0;
  let masked = false;
  let still: HTMLCanvasElement | undefined;
  onAbort(signal, () => still?.remove());
  listen(
    document.fonts,
    'loadingdone',
    () => {
      fontsLoaded++;
      changed();
    },
    signal,
  );

  function isNew(slot: number | string, ...from: unknown[]): boolean {
    return keys[slot] !== (keys[slot] = JSON.stringify(from));
  }

  function giveUp(error: unknown): undefined {
    complain(messageOf(error));
  }

  async function mask({ files, look }: Job, box: Size, pixels: Size): Promise<Picture | undefined> {
    const { text, mask: url } = look.options;
    if (!text && !url) return undefined;
    const part = await files.part('pictures');
    return (
      text ? part.textMask(label, box, pixels) : part.imageMask(url as string, box, pixels)
    ).catch(giveUp);
  }

  async function fallback(job: Job, box: Size, pixels: Size): Promise<HTMLCanvasElement> {
    const [part, shapes] = await Promise.all([job.files.part('fallback'), mask(job, box, pixels)]);
    const { maskTint } = tableOf(job.scene);
    return part.paintFallback({ ...job, box, pixels, mask: shapes, maskTint }, giveUp);
  }

  async function paint(...[job, box, pixels, post, isStill]: Parameters<Painter['paint']>) {
    const { options } = job.look;
    const shapes = [options.text, options.mask, getComputedStyle(label).fontFamily, fontsLoaded];
    if (isNew('still', isStill && [job, box, pixels, shapes])) {
      const next = isStill ? await fallback(job, box, pixels) : undefined;
      still?.remove();
      still = next;
      if (still && !signal.aborted) back.append(still);
    }
    if (isStill) return;

    const wanted = options.text || options.mask;
    if (isNew(MASK_SLOT, wanted && [shapes, box, pixels])) {
      const picture = await mask(job, box, pixels);
      masked = !!picture;
      post?.(['picture', MASK_SLOT, picture], picture && [picture.bitmap]);
    }
    for (const [slot, [name, spec]] of Object.entries(tableOf(job.scene).options).entries()) {
      const url = options[name] as string;
      if (spec[0] !== 'image' || !isNew(slot, url)) continue;
      const part = url && (await job.files.part('pictures'));
      const picture = part ? await part.sceneImage(name, url).catch(giveUp) : undefined;
      post?.(['picture', slot, picture], picture && [picture.bitmap]);
    }
  }

  return {
    label({ options, colors, onLight }, [width, height]) {
      const text = (options.text ?? '') as string;
      if (label.textContent !== text) label.textContent = text;
      label.style.fontFamily = (options.font ?? '') as string;
      label.style.fontSize = `${Math.sqrt((width * Math.min(width, height)) / (text.length + 4)) / 2}px`;
      label.style.color = toCss(colors[0] ?? (onLight ? [0, 0, 0, 1] : [1, 1, 1, 1]));
    },
    cover(canvas) {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = canvas;
      for (const { style } of [back, label]) {
        style.inset = `${top}px auto auto ${left}px`;
        style.width = `${width}px`;
        style.height = `${height}px`;
        style.zIndex = getComputedStyle(canvas).zIndex;
      }
      button.style.inset = `${top + height - 32}px auto auto ${left + width - 32}px`;
    },
    async paint(...args) {
      try {
        await paint(...args);
      } catch (error) {
        // Not even the code for pictures could be had. Plain text is all that is left.
        if (!args[4]) giveUp(error);
        label.style.opacity = '1';
      }
      return masked;
    },
    resend: () => (keys = {}),
    mask,
    async fallbackPng(job, box, pixels) {
      const canvas = await fallback(job, box, pixels);
      return new Promise((resolve) => canvas.toBlob((png) => resolve(png!)));
    },
  };
}
