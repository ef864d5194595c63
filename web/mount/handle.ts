// A mounted background: the handle that a site holds. It keeps the options.
import { isBody } from '../common/dom.ts';
import { complain } from '../common/errors.ts';
import { onAbort } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import { enqueue, newSeed, peek, type Source } from '../options/pending.ts';
import { quote } from '../options/messages.ts';
import { type Files, hostedFiles } from './files.ts';
import { createLayer } from './layer.ts';
import { lend } from './lent.ts';
import { place } from './placement.ts';
import type { Mounted, Whereabouts } from './state.ts';
import type { Background, Stats, Timing } from './types.ts';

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
  return host.localName === 'html' ? host.ownerDocument.body : (host as HTMLElement);
}

export interface MountRequest extends Whereabouts {
  target: Element | string;
  options: object;
  source?: Source;
}

/** Returns the handle, and a `set` for attributes. */
export function mountWith(
  files: Files,
  { target, options, source, ...whereabouts }: MountRequest,
): [handle: Background, setAttributes: (changes: object, timing: object) => void] {
  lend();
  const host = findHost(target);
  const randomSeed = newSeed();
  const choices = enqueue(undefined, options, complain, source);
  const life = new AbortController();
  let known = NO_STATS;
  let waiting: (() => void)[] = [];
  let ready: Promise<void> | undefined;

  const layer = createLayer(isBody(host));
  const mounted: Mounted = {
    host,
    layer,
    get files() {
      const assets = peek(mounted.choices, 'assets');
      return assets ? hostedFiles(assets.replace(/\/?$/, '/')) : files;
    },
    choices,
    previous: choices,
    seed: () => peek(mounted.choices, 'seed') || randomSeed,
    wanted: false,
    shown() {
      if (placement.session?.runner?.patient) return;
      for (const resolve of waiting) resolve();
      waiting = [];
    },
  };

  if (typeof target === 'string') whereabouts.selector = target;
  const placement = place(mounted, whereabouts, life);
  onAbort(life.signal, mounted.shown);

  /** Starts the loading, and resolves when something is showing or never will be. */
  async function showing(): Promise<void> {
    if (life.signal.aborted || placement.session?.trouble) return;
    const shown = new Promise<void>((resolve) => waiting.push(resolve));
    mounted.wanted = true;
    layer.element.moved!();
    await within(READY_LIMIT_MS, shown);
  }

  function set(changes: object, timing?: Timing, source?: Source): void {
    if (life.signal.aborted) return;
    mounted.duration = timing?.duration;
    const previous = mounted.choices;
    mounted.choices = enqueue(previous, changes, complain, source);
    if (mounted.choices.scene !== previous.scene) {
      ready = undefined;
      known = NO_STATS;
    }
    placement.update();
  }

  function state(): [Stats['renderer'], reason: string] {
    if (life.signal.aborted) return ['destroyed', 'it was destroyed'];
    const { session } = placement;
    if (!session) return ['pending', 'the host is not in the document'];
    const { trouble, runner, stage } = session;
    if (trouble) return ['fallback', trouble];
    if (!mounted.wanted) return ['pending', 'the host is not near the viewport'];
    return runner && stage ? [runner.renderer, stage.reason()] : ['pending', 'it is loading'];
  }

  const handle: Background = {
    get ready() {
      return (ready ??= showing());
    },
    set: (changes, timing) => set(changes, timing),
    pause: () => set({ paused: true }),
    play: () => set({ paused: false }),

    async stats() {
      const asked = placement.session?.loading?.then(() => placement.session?.stage?.stats());
      if (asked) known = (await within(STATS_LIMIT_MS, asked).catch(() => known)) ?? known;
      const [renderer, reason] = state();
      return { ...known, renderer, reason, seed: mounted.seed() };
    },

    async snapshot(size = {}) {
      if (mounted.host.isConnected) await showing();
      const { session } = placement;
      if (!session?.stage) throw new Error(`Backlit: no snapshot, since ${state()[1]}`);
      // An engine that dies meanwhile has another take over.
      return (await session.stage.snapshot(size)) ?? handle.snapshot(size);
    },

    destroy: () => life.abort(),
  };
  return [handle, (changes, timing) => set(changes, timing, 'attribute')];
}
