// Backgrounds that nobody sees: paused, and kept only for as long as it takes to get pictures.
import { create } from '../common/dom.ts';
import type { Size } from '../engine/protocol.ts';
import type { Background } from '../mount/types.ts';
import type { Values } from '../options/spec.ts';
import { stageElement } from './ground.ts';

/** Snapshots have sizes of their own, so the canvas itself can be as cheap as is allowed. */
const UNSEEN = { paused: true, controls: false, keepReadable: 'none', maxPixelRatio: 0.25 };

/** Lends `work` a background of this size in CSS pixels, on a page of this colour. */
export async function withStill<Result>(
  options: Values,
  [width, height]: Size,
  work: (background: Background) => Promise<Result>,
  page = '',
): Promise<Result> {
  const host = create('div', document.body, 'darkroom');
  Object.assign(host.style, { width: `${width}px`, height: `${height}px`, background: page });
  const background = Backlit.mount(host, { ...options, ...UNSEEN });
  try {
    return await work(background);
  } finally {
    background.destroy();
    host.remove();
  }
}

function stageSize(): Size {
  const { width, height } = stageElement().getBoundingClientRect();
  return [width, height];
}

/** Lends `work` a background, by default as large as the stage. The signal ends whatever that is drawing. */
export function withStageCopy<Result>(
  options: Values,
  page: string,
  signal: AbortSignal,
  work: (background: Background) => Promise<Result>,
  box = stageSize(),
): Promise<Result> {
  function start(background: Background): Promise<Result> {
    signal.addEventListener('abort', () => background.destroy());
    return work(background);
  }
  return withStill(options, box, start, page);
}
