// The pictures that only the page can make: the mask, images and the fallback. It fetches the code
// for them when a background first needs one, and repaints only what has changed.
import { MASK_SLOT, type Picture, type Size, type Zone } from '../engine/protocol.ts';
import { listen, messageOf, onAbort } from '../common/dom.ts';
import type { Files } from './files.ts';
import type { Layer } from './layer.ts';
import type { SceneTable } from '../options/spec.ts';
import type { Post } from './connections.ts';
import type { Look } from '../options/resolve.ts';

export interface Job {
  files: Files;
  scene: string;
  table: SceneTable;
  seed: string;
  look: Look;
  zones: Zone[];
  box: Size;
  pixels: Size;
}

export interface Painter {
  /** Sends the engine the pictures that it lacks. It never rejects. */
  sendPictures(job: Job, post: Post | undefined): Promise<void>;
  /** Whether `sendPictures` is waiting for something. */
  busy(): boolean;
  /** Whether the engine has been sent a mask. */
  masked(): boolean;
  /** Shows the fallback. It never rejects. */
  paintStill(job: Job): Promise<void>;
  mask(job: Job): Promise<Picture | undefined>;
  stillPng(job: Job): Promise<Blob>;
}

export function createPainter(
  { label, back }: Layer,
  complain: (message: string) => void,
  changed: () => void,
  signal: AbortSignal,
): Painter {
  /** What each picture was made from, and for which engine. */
  let sources: Record<string, string> = {};
  let engine: Post | undefined;
  let fontsLoaded = 0;
  let masked = false;
  let busy = false;
  let still: HTMLCanvasElement | undefined;
  onAbort(signal, () => still?.remove());
  function fontLoaded(): void {
    fontsLoaded++;
    changed();
  }
  listen(document.fonts, 'loadingdone', fontLoaded, signal);

  function isNew(slot: number | string, source: unknown): boolean {
    return sources[slot] !== (sources[slot] = JSON.stringify(source));
  }

  function giveUp(error: unknown): undefined {
    complain(messageOf(error));
  }

  function maskSource({ look, box, pixels }: Job): unknown {
    const { text, mask } = look.options;
    return (
      (text || mask) && [text, mask, getComputedStyle(label).fontFamily, fontsLoaded, box, pixels]
    );
  }

  async function mask({ files, look, box, pixels }: Job): Promise<Picture | undefined> {
    const { text, mask: url } = look.options;
    if (!text && !url) return undefined;
    const part = await files.part('pictures');
    if (text) return part.textMask(label, box, pixels, fontLoaded);
    return part.imageMask(url as string, box, pixels).catch(giveUp);
  }

  async function drawStill(job: Job): Promise<HTMLCanvasElement> {
    const [part, shapes] = await Promise.all([job.files.part('fallback'), mask(job)]);
    return part.paintFallback(job, shapes, giveUp);
  }

  async function sendPictures(job: Job, post: Post | undefined): Promise<void> {
    if (engine !== post) [sources, masked] = [{}, false];
    engine = post;
    const send = (slot: number, picture: Picture | undefined): void => {
      // Pictures are made before there is an engine too, so that their files and fonts come early.
      if (post) post(['picture', slot, picture], picture && [picture.bitmap]);
      else picture?.bitmap.close();
    };
    if (isNew(MASK_SLOT, maskSource(job))) {
      const picture = await mask(job);
      masked = !!picture;
      send(MASK_SLOT, picture);
    }
    for (const [slot, [name, spec]] of Object.entries(job.table.options).entries()) {
      const url = job.look.options[name] as string;
      if (spec[0] !== 'image' || !isNew(slot, url)) continue;
      const part = url && (await job.files.part('pictures'));
      send(slot, part ? await part.sceneImage(name, url).catch(giveUp) : undefined);
    }
  }

  /** Where not even the code for pictures can be had, plain text is all that is left. */
  function showPlainText(): void {
    label.style.opacity = '1';
  }

  return {
    async sendPictures(job, post) {
      still?.remove();
      delete sources.still;
      busy = true;
      await sendPictures(job, post).catch((error: unknown) => giveUp(error) ?? showPlainText());
      busy = false;
    },
    busy: () => busy,
    masked: () => masked,
    async paintStill(job) {
      if (!isNew('still', [job, maskSource(job)])) return;
      const next = await drawStill(job).catch(showPlainText);
      still?.remove();
      if (next && !signal.aborted) back.append((still = next));
    },
    mask,
    async stillPng(job) {
      const canvas = await drawStill(job);
      return new Promise((resolve) => canvas.toBlob((png) => resolve(png!)));
    },
  };
}
