// Gets a scene running in the best way that works, and moves down the list when one fails.
import { create } from '../common/dom.ts';
import { messageOf } from '../common/errors.ts';
import { onAbort } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import type { EngineStats, FromEngine, SnapshotRequest, ToEngine } from '../engine/protocol.ts';
import { connectOnPage, connectToWorker, type Post } from './connections.ts';
import { compile, type Files } from './files.ts';

const DOWNLOAD_LIMIT_MS = 10000;
/** An engine that takes this long to answer has died or hung. */
const SILENCE_LIMIT_MS = 15000;

export type Renderer = 'pending' | 'worker' | 'page' | 'fallback' | 'destroyed';

export interface Plan {
  files: Files;
  scene: string;
  /** More than 1 asks for the pthreads build. */
  threads: number;
  /** Why a worker is not to be tried, if it is not. */
  noWorker: string;
  /** The site's own canvas, or else the element that ours goes into. */
  place: HTMLElement;
}

export interface RunnerEvents {
  /** The runner's `renderer` or `post` is new. A new `post` is a new engine, which knows nothing. */
  changed(): void;
  refused(option: string, reason: string): void;
}

export interface Runner {
  renderer: Renderer;
  /** Why the renderer is not a worker. */
  reason: string;
  post?: Post | undefined;
  /** The canvas, once it has a picture. */
  canvas?: HTMLCanvasElement | undefined;
  /** Each resolves with nothing if the engine goes away first. */
  stats(): Promise<EngineStats | undefined>;
  snapshot(request: SnapshotRequest): Promise<Blob | Error | undefined>;
}

export function run(plan: Plan, events: RunnerEvents, signal: AbortSignal): Runner {
  const { files, scene, place } = plan;
  const ownCanvas = place instanceof HTMLCanvasElement;
  const questions = new Map<number, (answer?: unknown) => void>();
  let lastId = 0;
  let snapshots = 0;
  let failAttempt: (reason: string) => void;

  function ask<Answer>(
    message: (id: number) => ToEngine,
    transfer?: Transferable[],
  ): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      if (!runner.post) return resolve(undefined);
      questions.set(++lastId, resolve as (answer?: unknown) => void);
      runner.post(message(lastId), transfer);
    });
  }

  const runner: Runner = {
    renderer: 'pending',
    reason: plan.noWorker,
    async stats() {
      const fail = failAttempt;
      const asked = ask<EngineStats | Error>((id) => ['stats', id]);
      const answer = await within(SILENCE_LIMIT_MS, asked, (): undefined => {
        if (!snapshots) fail('it stopped answering');
      });
      return answer instanceof Error ? undefined : answer;
    },
    async snapshot(request) {
      snapshots++;
      const answer = await ask<Blob | Error>(
        (id) => ['snapshot', id, request],
        request.mask && [request.mask.bitmap],
      );
      snapshots--;
      return answer;
    },
  };

  /** Runs until that way fails, and resolves with the reason. Without a URL it runs on the page. */
  async function attempt(
    build: string,
    module: Promise<WebAssembly.Module>,
    url?: string,
  ): Promise<string> {
    const life = new AbortController();
    // A canvas can be given to a worker only once, so each attempt has its own.
    const canvas = ownCanvas ? place : create('canvas', place);
    onAbort(life.signal, () => {
      runner.post = runner.canvas = undefined;
      if (!ownCanvas) canvas.remove();
      for (const resolve of questions.values()) resolve();
      questions.clear();
    });
    signal.addEventListener('abort', () => life.abort(), life);

    const reason = await new Promise<string>((fail) => {
      failAttempt = fail;
      onAbort(life.signal, () => fail(''));
      function receive(message: FromEngine): void {
        if (life.signal.aborted) return;
        if (message[0] === 'failed') fail(message[1]);
        if (message[0] === 'refused') events.refused(message[1], message[2]);
        if (message[0] === 'drawn') {
          runner.renderer = url ? 'worker' : 'page';
          if (url) runner.reason = '';
          runner.canvas = canvas;
          events.changed();
        }
        if (message[0] === 'reply') {
          questions.get(message[1])?.(message[2]);
          questions.delete(message[1]);
        }
      }
      async function start(): Promise<void> {
        const post = url
          ? connectToWorker(url, receive, life.signal)
          : await connectOnPage(files, build, ownCanvas, receive, life.signal);
        const compiled = await module;
        life.signal.throwIfAborted();
        const surface = url ? canvas.transferControlToOffscreen() : canvas;
        post(['start', surface, compiled, build === scene ? 1 : plan.threads], [surface]);
        runner.post = post;
        // A first question, so that a worker whose script never comes is found out.
        void runner.stats();
        events.changed();
      }
      start().catch((error: unknown) => fail(messageOf(error)));
    });
    life.abort();
    signal.throwIfAborted();
    runner.renderer = 'pending';
    return reason;
  }

  function download(build: string): Promise<WebAssembly.Module> {
    const module = compile(files, build, DOWNLOAD_LIMIT_MS);
    // Each attempt reports the failure. This only keeps it from counting as unhandled meanwhile.
    module.catch(messageOf);
    return module;
  }

  async function tryWorkers(build: string, module: Promise<WebAssembly.Module>): Promise<void> {
    for (const url of await files.workerUrls(build).catch(() => [])) {
      signal.throwIfAborted();
      const reason = await attempt(build, module, url);
      runner.reason = `the worker failed: ${reason}`;
      // Another URL helps only if this one's script never ran.
      if (!reason.startsWith(url)) return;
    }
  }

  async function descend(): Promise<never> {
    if (!plan.noWorker && plan.threads > 1) {
      await tryWorkers(`${scene}.threads`, download(`${scene}.threads`));
    }
    const module = download(scene);
    if (!plan.noWorker) {
      await tryWorkers(scene, module);
      await module;
    }
    signal.throwIfAborted();
    throw new Error(await attempt(scene, module));
  }

  descend().catch((error: unknown) => {
    if (signal.aborted) return;
    runner.renderer = 'fallback';
    runner.reason = messageOf(error);
    console.warn(`Backlit is showing a still, because ${runner.reason}`);
    events.changed();
  });
  return runner;
}
