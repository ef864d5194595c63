// A mounted background: the handle that a site holds. It keeps the options, and has a session for
// as long as its host is in the document.
import { complain } from '../common/errors.ts';
import { within } from '../common/time-limit.ts';
import { merge, newSeed } from '../options/choices.ts';
import { quote, refusal, toText } from '../options/messages.ts';
import type { Files } from './files.ts';
import { createLayer } from './layer.ts';
import { type Session, startSession } from './session.ts';
import type { Mounted } from './state.ts';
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

function findHost(target: Element | string): HTMLElement {
  const host = typeof target === 'string' ? document.querySelector(target) : target;
  if (host?.nodeType !== 1) throw new Error(`Backlit: there is no element at ${quote(target)}`);
  return host === document.documentElement ? document.body : (host as HTMLElement);
}

export interface MountRequest {
  target: Element | string;
  options: object;
  /** The options are an element's attributes, so some may be meant for other tools. */
  areAttributes?: boolean;
  /** Takes the layer in place of the host, for an element that has a shadow root of ours. */
  root?: ShadowRoot;
}

/** Returns the handle, and a `set` for attributes. */
export function mountWith(
  files: Files,
  { target, options, areAttributes, root }: MountRequest,
): [handle: Background, setAttributes: (changes: object) => void] {
  const host = findHost(target);
  const randomSeed = newSeed();
  let previous = merge(undefined, options, complain, areAttributes);
  let session: Session | undefined;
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
      session?.update();
    },
  };

  function leave(): void {
    life?.abort();
    session = undefined;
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
    else session ??= startSession(mounted, (life = new AbortController()).signal);
  }

  /** Starts the loading, and resolves when something is showing or never will be. */
  async function showing(): Promise<void> {
    if (destroyed || session?.trouble) return;
    const shown = new Promise<void>((resolve) => waiting.push(resolve));
    mounted.wanted = true;
    follow();
    session?.update();
    await within(READY_LIMIT_MS, shown);
  }

  function set(changes: object, areAttributes?: boolean): void {
    if (destroyed) return;
    previous = mounted.choices;
    mounted.choices = merge(previous, changes, complain, areAttributes);
    const { time } = mounted.choices.given;
    const timeGiven = (changes as { time?: unknown } | undefined)?.time;
    if (time !== previous.given.time || Number(toText(timeGiven)) === time) mounted.seeks++;
    if (mounted.choices.scene !== previous.scene) {
      ready = undefined;
      known = NO_STATS;
    }
    session?.update();
  }

  function state(): [Stats['renderer'], reason: string] {
    if (destroyed) return ['destroyed', 'it was destroyed'];
    if (!session) return ['pending', 'the host is not in the document'];
    const { trouble, runner, stage } = session;
    if (trouble) return ['fallback', trouble];
    if (!runner) return ['pending', 'loading waits until the host is near the viewport'];
    const loading = runner.renderer === 'pending' && 'it is loading';
    const reasons = [runner.reason || loading, stage?.idleReason(), stage?.textRemark()];
    return [runner.renderer, reasons.filter(Boolean).join('; ')];
  }

  follow();
  const handle: Background = {
    get ready() {
      return (ready ??= showing());
    },
    set: (changes) => set(changes),
    pause: () => set({ paused: true }),
    play: () => set({ paused: false }),

    async stats() {
      const asked = session?.loading?.then(() => session?.stage?.stats());
      if (asked) known = (await within(STATS_LIMIT_MS, asked).catch(() => known)) ?? known;
      const [renderer, reason] = state();
      return { ...known, renderer, reason, seed: mounted.seed() };
    },

    async snapshot(size = {}) {
      if (host.isConnected) await showing();
      if (!session?.stage) throw new Error(`Backlit: no snapshot, since ${state()[1]}`);
      return session.stage.snapshot(size);
    },

    destroy() {
      destroyed = true;
      leave();
      layer.element.remove();
      mounted.shown();
    },
  };
  return [handle, (changes) => set(changes, true)];
}
