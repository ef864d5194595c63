// Backgrounds that nobody sees: paused, and kept only for as long as it takes to get pictures.
import { create } from '../common/dom.ts';
import type { Size } from '../engine/protocol.ts';
import type { Background } from '../mount/types.ts';
import type { Values } from '../options/spec.ts';

/** Snapshots have sizes of their own, so the canvas itself can be as cheap as is allowed. */
const UNSEEN = { paused: true, controls: false, keepReadable: 'none', maxPixelRatio: 0.25 };
const THUMBNAIL_BOX: Size = [400, 250];
const THUMBNAIL_SEED = '2';

/** Lends `work` a background of this size in CSS pixels. */
export async function withStill<Result>(
  options: Values,
  [width, height]: Size,
  work: (background: Background) => Promise<Result>,
): Promise<Result> {
  const host = create('div', document.body, 'darkroom');
  Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
  const background = Backlit.mount(host, { ...options, ...UNSEEN });
  try {
    return await work(background);
  } finally {
    background.destroy();
    host.remove();
  }
}

const thumbnails = new Map<string, string>();
let queue: Promise<unknown> = Promise.resolve();
let stageReady: Promise<void> | undefined;

/** Thumbnails wait for this background's first picture, so as not to delay it. */
export function giveWayTo(background: Background): void {
  stageReady = background.ready;
}

/** The URL of a picture of a scene. They are made one at a time, and only if still wanted. */
export async function thumbnail(
  scene: string,
  preset: string | undefined,
  signal: AbortSignal,
): Promise<string> {
  const key = `${scene} ${preset}`;
  if (!thumbnails.has(key)) {
    const turn = queue.then(async () => {
      await stageReady;
      signal.throwIfAborted();
      if (thumbnails.has(key)) return;
      const png = await withStill({ scene, preset, seed: THUMBNAIL_SEED }, THUMBNAIL_BOX, (still) =>
        still.snapshot({ width: THUMBNAIL_BOX[0] }),
      );
      thumbnails.set(key, URL.createObjectURL(png));
    });
    queue = Promise.allSettled([turn]);
    await turn;
  }
  return thumbnails.get(key)!;
}
