// A mounted background: the handle that a site holds. It keeps the options, and has a stage for as
// long as its host is in the document.
import type { EngineStats, Size } from '../engine/protocol.ts';
import { complain } from './dom.ts';
import type { Files } from './files.ts';
import { createLayer } from './layer.ts';
import { createLocator } from './locate.ts';
import { merge } from './options.ts';
import { quote, refusal } from './parse.ts';
import { createStage, type Owner, type Stage } from './stage.ts';
import type { Background, SnapshotSize, Stats } from './types.ts';

const READY_LIMIT_MS = 20000;
/** `stats` then answers with what it last knew. */
const STATS_LIMIT_MS = 4000;
const MAX_SNAPSHOT_SIDE = 8192;
/** Closer than this to the shape of the box, a snapshot is the same composition. */
const SAME_SHAPE = 0.01;

const NO_STATS: EngineStats = {
  frames: 0,
  time: 0,
  width: 0,
  height: 0,
  quality: 0,
  threads: 0,
  stepMs: 0,
  memory: 0,
  hash: 0,
  details: {},
};

function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limitMs);
    work.then(resolve).finally(() => clearTimeout(timer));
  });
}

function findHost(target: Element | string): HTMLElement {
  const host = typeof target === 'string' ? document.querySelector(target) : target;
  if (host?.nodeType !== 1) throw new Error(`Backlit: there is no element at ${quote(target)}`);
  return host === document.documentElement ? document.body : (host as HTMLElement);
}

function snapshotSize({ width, height }: SnapshotSize, box: Size, onScreen: Size): [Size, Size] {
  const aspect = box[0] / box[1];
  const across = Number(width ?? (height === undefined ? onScreen[0] : height * aspect));
  const down = Number(height ?? (width === undefined ? onScreen[1] : width / aspect));
  const pixels: Size = [Math.round(across), Math.round(down)];
  if (!pixels.every((side) => side >= 1 && side <= MAX_SNAPSHOT_SIDE)) {
    const reason = `each side must be from 1 to ${MAX_SNAPSHOT_SIDE}`;
    throw new RangeError(`Backlit: ${refusal('a snapshot', pixels.join('x'), reason)}`);
  }
  const stretch = Math.sqrt(across / down / aspect);
  return [Math.abs(stretch - 1) < SAME_SHAPE ? box : [box[0] * stretch, box[1] / stretch], pixels];
}

/** `root` takes the layer in place of the host, for an element that has a shadow root of ours. */
export function mountWith(
  files: Files,
  target: Element | string,
  options: object,
  root?: ShadowRoot,
): Background {
  const host = findHost(target);
  let previous = merge(undefined, options, complain);
  let stage: Stage | undefined;
  let life: AbortController | undefined;
  let destroyed = false;
  let known = NO_STATS;
  let waiting: (() => void)[] = [];
  let ready: Promise<void> | undefined;

  const layer = createLayer(host === document.body, follow);
  const owner: Owner = {
    host,
    layer,
    locate: createLocator(layer.back),
    files,
    choices: previous,
    seed: Math.random().toString(36).slice(2, 8),
    seeks: 0,
    eager: false,
    shown() {
      for (const resolve of waiting) resolve();
      waiting = [];
    },
    refused(option, reason) {
      const { given } = owner.choices;
      const value = given[option];
      if (value === undefined) return;
      complain(refusal(option, value, reason));
      given[option] = previous.given[option];
      if (given[option] === value || given[option] === undefined) delete given[option];
      stage?.update();
    },
  };

  function follow(): void {
    if (destroyed) return;
    // A page that rewrites the host's content throws the layer out with it.
    if (!(host instanceof HTMLCanvasElement)) {
      if (layer.element.parentNode !== (root ?? host)) (root ?? host).append(layer.element);
    } else if (layer.element.parentNode !== host.parentNode) {
      host.after(layer.element);
    }
    if (host.isConnected && !stage) {
      life = new AbortController();
      stage = createStage(owner, life.signal);
    } else if (!host.isConnected) {
      life?.abort();
      stage = undefined;
    }
  }

  /** Starts the loading, and resolves when something is showing or never will be. */
  async function showing(): Promise<void> {
    owner.eager = true;
    follow();
    stage?.update();
    const renderer = stage?.runner()?.renderer ?? 'pending';
    if (destroyed || renderer === 'worker' || renderer === 'page') return;
    await within(READY_LIMIT_MS, new Promise<void>((resolve) => waiting.push(resolve)));
  }

  function set(changes: object): void {
    if (destroyed) return;
    previous = owner.choices;
    owner.choices = merge(previous, changes, complain);
    const { time } = owner.choices.given;
    const timeGiven = (changes as { time?: unknown } | undefined)?.time;
    if (time !== previous.given.time || (time !== undefined && Number(timeGiven) === time)) {
      owner.seeks++;
    }
    if (owner.choices.scene !== previous.scene) {
      ready = undefined;
      known = NO_STATS;
    }
    stage?.update();
  }

  follow();
  return {
    get ready() {
      return (ready ??= showing());
    },
    set,
    pause: () => set({ paused: true }),
    play: () => set({ paused: false }),

    async stats(): Promise<Stats> {
      const asking = stage?.sent().then(() => stage?.runner()?.stats());
      if (asking) known = (await within(STATS_LIMIT_MS, asking)) ?? known;
      const runner = stage?.runner();
      const idle = stage ? stage.idleReason() : 'the host is not in the document';
      const loading = runner?.renderer === 'pending' && 'it is loading';
      return {
        ...known,
        renderer: destroyed ? 'destroyed' : (runner?.renderer ?? 'pending'),
        reason: destroyed
          ? 'it was destroyed'
          : [runner?.reason || loading, idle].filter(Boolean).join('; '),
        seed: (owner.choices.given.seed as string | undefined) || owner.seed,
      };
    },

    async snapshot(size = {}) {
      if (stage) snapshotSize(size, ...stage.size());
      if (host.isConnected) await showing();
      await stage?.sent();
      const png = await stage?.snapshot(...snapshotSize(size, ...stage.size()));
      if (png instanceof Blob) return png;
      throw new Error(`Backlit: no snapshot, since ${png?.message ?? 'the scene is not running'}`);
    },

    destroy() {
      destroyed = true;
      life?.abort();
      stage = undefined;
      layer.element.remove();
      owner.shown();
    },
  };
}
