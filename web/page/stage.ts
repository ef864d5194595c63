// A background while its host is in the document: it watches the page, and keeps the engine, or the
// fallback, showing what the options say. Everything here ends with the signal.
import type { Settings, Size, ToEngine, Zone } from '../engine/protocol.ts';
import { watchBox } from './box.ts';
import { toCss, watchColors } from './colors.ts';
import { complain, onAbort } from './dom.ts';
import { type Files, hostedFiles } from './files.ts';
import { prepareHost } from './host.ts';
import { type Layer, reveal } from './layer.ts';
import type { Locate } from './locate.ts';
import { type Look, resolveLook } from './look.ts';
import { watchMotion } from './motion.ts';
import { type Choices, tableOf } from './options.ts';
import { createPainter } from './painter.ts';
import { watchPointers } from './pointer.ts';
import { type Plan, run, type Runner } from './runner.ts';

const MAX_AUTO_THREADS = 4;
/** A host may be empty for a moment while the page is being built. */
const FLAT_PATIENCE_MS = 1000;
export const FLAT = 'the host has no height, so nothing shows. Give it content or a CSS height';

/** What a stage needs of the background that it shows. */
export interface Owner {
  host: HTMLElement;
  layer: Layer;
  locate: Locate;
  files: Files;
  choices: Choices;
  /** Used when the site gives none. */
  seed: string;
  seeks: number;
  /** Load now, wherever the host is. */
  eager: boolean;
  shown(): void;
  refused(option: string, reason: string): void;
}

export interface Stage {
  /** Call after any change. */
  update(): void;
  /** Resolves when the engine has been sent all changes so far. */
  sent(): Promise<void>;
  runner(): Runner | undefined;
  /** Why nothing is being drawn, if it is not. */
  idleReason(): string;
  size(): [box: Size, pixels: Size];
  snapshot(box: Size, pixels: Size): Promise<Blob | Error | undefined>;
}

/** Starts something that lasts while its key stays the same, and stops it on a falsy key. */
function keyed(outer: AbortSignal): (key: unknown, start: (signal: AbortSignal) => void) => void {
  let current: unknown;
  let life: AbortController | undefined;
  onAbort(outer, () => life?.abort());
  return (key, start) => {
    if (key === current) return;
    current = key;
    life?.abort();
    life = new AbortController();
    if (key) start(life.signal);
  };
}

export function createStage(owner: Owner, signal: AbortSignal): Stage {
  const { host, layer, locate } = owner;
  const ownCanvas = host instanceof HTMLCanvasElement;
  const said = new Set<string>();
  let look: Look;
  let runner: Runner | undefined;
  let paused = false;
  let zones: Zone[] = [];
  let remeasure: (() => void) | undefined;
  let sending = Promise.resolve();
  let queued = false;

  function complainOnce(message: string): void {
    if (!said.has(message)) complain(message);
    said.add(message);
  }

  prepareHost(host, signal);
  const box = watchBox(ownCanvas ? host : layer.back, update, signal);
  const colors = watchColors(host, layer.back, update, signal);
  const motion = watchMotion(
    layer.button,
    update,
    () => (owner.choices.given.paused = false),
    signal,
  );
  const painter = createPainter(layer, complainOnce, update, signal);
  const running = keyed(signal);
  const pointing = keyed(signal);
  const reading = keyed(signal);
  const warning = keyed(signal);

  const pixels = (): Size => box.pixels(look.options.maxPixelRatio as number);
  const post = (message: ToEngine): void => runner?.post?.(message);

  function files(): Files {
    const assets = look.options.assets as string | undefined;
    return assets ? hostedFiles(assets.replace(/\/?$/, '/')) : owner.files;
  }

  function plan(): Plan {
    const { worker, threads } = look.options;
    const { scene } = owner.choices;
    const wanted = Number(threads) || Math.min(navigator.hardwareConcurrency, MAX_AUTO_THREADS);
    const byOption = worker ? '' : 'the worker option is false';
    return {
      files: files(),
      scene,
      threads: self.crossOriginIsolated && tableOf(scene).threads ? wanted : 1,
      noWorker: ownCanvas ? 'the host is a canvas, which a worker could not give back' : byOption,
      place: ownCanvas ? host : layer.back,
    };
  }

  function start(life: AbortSignal): void {
    const events = {
      connected() {
        painter.resend();
        update();
      },
      drawn(canvas: HTMLCanvasElement) {
        if (!ownCanvas) reveal(canvas, !paused);
        layer.button.hidden = !look.options.controls;
        update();
        owner.shown();
      },
      refused: owner.refused,
      failed() {
        console.warn(`Backlit is showing a still, because ${runner!.reason}`);
        update();
      },
    };
    runner = run(plan(), events, life);
  }

  function settings(masked: boolean): Settings {
    const { options, values, background, onLight } = look;
    return {
      values,
      seed: (options.seed as string | undefined) || owner.seed,
      time: options.time as number | undefined,
      seeks: owner.seeks,
      speed: options.speed as number,
      background,
      onLight,
      masked,
      zones,
      box: box.size,
      pixels: pixels(),
      quality: options.quality as number | 'auto',
      maxFps: options.maxFps as number,
      paused,
    };
  }

  const job = () => ({ files: files(), scene: owner.choices.scene, look, zones });

  /** The first frame waits for its pictures, so that it is never seen without its mask. */
  async function send(): Promise<void> {
    queued = false;
    const to = runner;
    const isFallback = to?.renderer === 'fallback';
    const masked = await painter.paint(job(), box.size, pixels(), to?.post, isFallback);
    if (signal.aborted || to !== runner) return;
    if (isFallback) owner.shown();
    if (queued) return;
    post(['settings', settings(masked), box.visible()]);
    const live = to?.post && to.renderer !== 'pending' && !paused && box.visible();
    pointing(live && look.options.interactive, (life) => watchPointers(locate, post, life));
  }

  function watchText(life: AbortSignal): void {
    onAbort(life, () => (remeasure = undefined));
    const found = (next: Zone[]): void => {
      zones = next;
      update();
    };
    const selector = look.options.keepReadable as string;
    sending = Promise.all([files().part('readable'), sending]).then(
      ([part]) => {
        if (!life.aborted) remeasure = part.watchText(host, selector, locate, found, life);
      },
      (error: Error) => complainOnce(`keepReadable is not working: ${error.message}`),
    );
  }

  function update(): void {
    if (signal.aborted) return;
    look = resolveLook(owner.choices, colors, complainOnce);
    const { options, background } = look;
    const drawing = runner?.renderer === 'worker' || runner?.renderer === 'page';
    // Before the first frame this is the scene's backdrop. A see-through one must not count twice.
    layer.back.style.backgroundColor = background[3] < 1 || ownCanvas ? '' : toCss(background);
    paused = motion.paused(options.paused as boolean, options.controls as boolean);
    layer.button.hidden = !options.controls || !drawing;
    if (ownCanvas) painter.cover(host);
    painter.label(look, box.size);

    warning(box.flat, (life) => {
      const timer = setTimeout(complainOnce, FLAT_PATIENCE_MS, FLAT);
      onAbort(life, () => clearTimeout(timer));
    });
    if (!box.near && !owner.eager) return;

    const { scene, threads, noWorker } = plan();
    running([scene, threads, noWorker, options.assets].join(), start);
    reading(options.keepReadable, watchText);
    if (!options.keepReadable) zones = [];
    remeasure?.();
    if (!queued) sending = sending.then(send);
    queued = true;
  }

  async function sent(): Promise<void> {
    for (let last; last !== sending;) await (last = sending);
  }

  update();
  return {
    update,
    sent,
    runner: () => runner,
    idleReason() {
      if (box.flat) return FLAT;
      if (!runner) return 'loading waits until the host is near the viewport';
      if (paused) return 'it is paused, by the site, the pause button or reduced motion';
      return box.visible() ? '' : 'the host is hidden or out of view';
    },
    size: () => [box.size, pixels()],
    async snapshot(size, resolution) {
      if (runner?.renderer === 'fallback') return painter.fallbackPng(job(), size, resolution);
      const mask = await painter.mask(job(), size, resolution);
      return runner?.snapshot({ box: size, pixels: resolution, mask });
    },
  };
}
