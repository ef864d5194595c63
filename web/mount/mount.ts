// A mounted background: the handle that a site holds. It keeps the options, and has a presence for
// as long as its host is in the document.
import { complain } from '../common/dom.ts';
import type { Files } from './files.ts';
import { createLayer } from './layer.ts';
import { merge, newSeed } from '../options/choices.ts';
import { quote, refusal } from '../options/parse.ts';
import { enter, type Mounted, type Presence } from './session.ts';
import type { Background, Stats } from './types.ts';

const READY_LIMIT_MS = 20000;
/** `stats` then answers with what it last knew. */
const STATS_LIMIT_MS = 4000;

const NO_STATS = {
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

/** `root` takes the layer in place of the host, for an element that has a shadow root of ours. */
export function mountWith(
  files: Files,
  target: Element | string,
  options: object,
  root?: ShadowRoot,
): Background {
  const host = findHost(target);
  const randomSeed = newSeed();
  let previous = merge(undefined, options, complain);
  let presence: Presence | undefined;
  let life: AbortController | undefined;
  let destroyed = false;
  let known = NO_STATS;
  let waiting: (() => void)[] = [];
  let ready: Promise<void> | undefined;

  const layer = createLayer(host === document.body, follow);
  const mounted: Mounted = {
    host,
    layer,
    files,
    choices: previous,
    seed: () => (mounted.choices.given.seed as string | undefined) || randomSeed,
    seeks: 0,
    wanted: false,
    shown() {
      for (const resolve of waiting) resolve();
      waiting = [];
    },
    refused(option, reason) {
      const { given } = mounted.choices;
      const value = given[option];
      if (value === undefined) return;
      complain(refusal(option, value, reason));
      given[option] = previous.given[option];
      if (given[option] === value || given[option] === undefined) delete given[option];
      presence?.update();
    },
  };

  function leave(): void {
    life?.abort();
    presence = undefined;
  }

  function follow(): void {
    if (destroyed) return;
    // A page that rewrites the host's content throws the layer out with it.
    if (!(host instanceof HTMLCanvasElement)) {
      if (layer.element.parentNode !== (root ?? host)) (root ?? host).append(layer.element);
    } else if (layer.element.parentNode !== host.parentNode) {
      host.after(layer.element);
    }
    if (!host.isConnected) leave();
    else presence ??= enter(mounted, (life = new AbortController()).signal);
  }

  /** Starts the loading, and resolves when something is showing or never will be. */
  async function showing(): Promise<void> {
    if (destroyed || presence?.trouble) return;
    const shown = new Promise<void>((resolve) => waiting.push(resolve));
    mounted.wanted = true;
    follow();
    presence?.update();
    await within(READY_LIMIT_MS, shown);
  }

  function set(changes: object): void {
    if (destroyed) return;
    previous = mounted.choices;
    mounted.choices = merge(previous, changes, complain);
    const { time } = mounted.choices.given;
    const timeGiven = (changes as { time?: unknown } | undefined)?.time;
    if (time !== previous.given.time || Number(timeGiven) === time) mounted.seeks++;
    if (mounted.choices.scene !== previous.scene) {
      ready = undefined;
      known = NO_STATS;
    }
    presence?.update();
  }

  function state(): [Stats['renderer'], reason: string] {
    if (destroyed) return ['destroyed', 'it was destroyed'];
    if (!presence) return ['pending', 'the host is not in the document'];
    const { trouble, runner, stage } = presence;
    if (trouble) return ['fallback', trouble];
    if (!runner) return ['pending', 'loading waits until the host is near the viewport'];
    const loading = runner.renderer === 'pending' && 'it is loading';
    const reasons = [runner.reason || loading, stage?.idleReason()];
    return [runner.renderer, reasons.filter(Boolean).join('; ')];
  }

  follow();
  return {
    get ready() {
      return (ready ??= showing());
    },
    set,
    pause: () => set({ paused: true }),
    play: () => set({ paused: false }),

    async stats() {
      if (presence?.stage) known = (await within(STATS_LIMIT_MS, presence.stage.stats())) ?? known;
      const [renderer, reason] = state();
      return { ...known, renderer, reason, seed: mounted.seed() };
    },

    async snapshot(size = {}) {
      if (host.isConnected) await showing();
      if (!presence?.stage) throw new Error(`Backlit: no snapshot, since ${state()[1]}`);
      return presence.stage.snapshot(size);
    },

    destroy() {
      destroyed = true;
      leave();
      layer.element.remove();
      mounted.shown();
    },
  };
}
