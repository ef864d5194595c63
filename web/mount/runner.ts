// Gets a scene running in the best way that works, and moves down the list when one fails.
import { create, isCanvas } from '../common/dom.ts';
import { complain, messageOf } from '../common/errors.ts';
import { after, keyed, onAbort } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import type {
  Connect,
  EngineStats,
  FromEngine,
  Post,
  SnapshotRequest,
  ToEngine,
} from '../engine/protocol.ts';
import type { Choices } from '../options/pending.ts';
import { refusal } from '../options/messages.ts';
import type { Outgoing } from '../transition/cross-fade.ts';
import { layCover } from './cover.ts';
import { advice, type Files, SLOW_MS } from './files.ts';
import type * as OnPage from './on-page.ts';

/** Files that take longer are waited for behind a still. */
const STILL_AFTER_MS = 3000;
/** An engine that takes this long to answer has died or hung. */
const SILENCE_LIMIT_MS = 15000;

export type Renderer = 'pending' | 'worker' | 'page' | 'fallback' | 'destroyed';

export interface Plan {
  files: Files;
  scene: string;
  /** The build to try first. */
  build: string;
  /** Its wasm and its first worker, which the loader has asked for. */
  module: Promise<WebAssembly.Module>;
  early?: Promise<Worker> | undefined;
  compile(build: string): Promise<WebAssembly.Module>;
  startWorker(url: string, signal: AbortSignal): Promise<Worker>;
  threads: number;
  noWorker: boolean;
  /** The site's own canvas, or else the element that ours goes into. */
  place: HTMLElement;
}

/** Told when the runner's `renderer` or `post` is new. A new `post` is a new engine, which knows nothing. */
export interface RunnerEvents {
  update(): void;
  mounted: { choices: Choices; previous: Choices };
  outgoing: Outgoing[];
}

/** Goes back to the last good value of an option that the engine has refused. */
function takeBack({ mounted, update }: RunnerEvents, option: string, reason: string): void {
  const { given } = mounted.choices;
  const value = given[option];
  if (value === undefined) return;
  complain(refusal(option, value, reason));
  given[option] = mounted.previous.given[option];
  if (given[option] === value || given[option] === undefined) delete given[option];
  update();
}

export interface Runner {
  renderer: Renderer;
  /** Why the renderer is not a worker. */
  reason: string;
  /** The files are late, but not yet so late that the site is told. */
  patient?: boolean;
  post?: Post | undefined;
  /** The canvas, once it has a picture. */
  canvas?: HTMLCanvasElement | undefined;
  /** Each resolves with nothing if the engine goes away first. */
  ask<Answer>(message: (id: number) => ToEngine): Promise<Answer | undefined>;
  stats(): Promise<EngineStats | undefined>;
  snapshot(request: SnapshotRequest): Promise<Blob | Error | undefined>;
}

export function run(plan: Plan, events: RunnerEvents, signal: AbortSignal): Runner {
  const { files, scene, place } = plan;
  const ownCanvas = isCanvas(place);
  const cause = ownCanvas ? 'the host is a canvas' : 'the worker option is false';
  let noWorker = plan.noWorker ? cause : '';
  const questions = new Map<number, (answer?: unknown) => void>();
  let lastId = 0;
  let snapshots = 0;
  let isCommitted = false;
  let failAttempt: (reason: string) => void;
  const waiting = new AbortController();
  onAbort(signal, stopWaiting);

  function stopWaiting(): void {
    waiting.abort();
    runner.patient = false;
  }

  function showStill(reason: string, patient?: boolean): void {
    Object.assign(runner, { renderer: 'fallback', reason, patient });
    if (!patient) console.warn(`Backlit is showing a still, because ${reason}`);
    events.update();
  }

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
    reason: noWorker,
    ask,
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
    const covering = keyed(life.signal);
    // A canvas can be given to a worker only once, so each attempt has its own.
    const frame = create('div', ownCanvas ? undefined : place);
    const canvas = ownCanvas ? place : create('canvas', frame);
    onAbort(life.signal, () => {
      runner.post = runner.canvas = undefined;
      frame.remove();
      for (const resolve of questions.values()) resolve();
      questions.clear();
    });
    // A picture plays on until the next run has one. The site's own canvas keeps its last frame.
    const leave = (): unknown =>
      runner.canvas && !ownCanvas ? events.outgoing.push([frame, life]) : life.abort();
    signal.addEventListener('abort', leave, life);

    const reason = await new Promise<string>((fail) => {
      failAttempt = fail;
      onAbort(life.signal, () => fail(''));
      function receive(message: FromEngine): void {
        if (life.signal.aborted) return;
        if (message[0] === 'failed') fail(message[1]);
        if (message[0] === 'committed') isCommitted = true;
        if (message[0] === 'refused') takeBack(events, message[1], message[2]);
        if (message[0] === 'drawn') {
          runner.renderer = url ? 'worker' : 'page';
          runner.canvas = canvas;
          events.update();
        }
        if (message[0] === 'cover') {
          covering(message[1], (shown) => layCover(frame, message[1]!, shown));
        }
        if (message[0] === 'reply') {
          questions.get(message[1])?.(message[2]);
          questions.delete(message[1]);
        }
      }
      async function inWorker(url: string): Promise<Post> {
        const starting = plan.early ?? plan.startWorker(url, life.signal);
        plan.early = undefined;
        const worker = await starting.catch((error: unknown) => {
          if (!(error instanceof Event)) throw error;
          throw new Error(`${url} did not start. ${advice('A CSP must allow it in worker-src')}`);
        });
        onAbort(life.signal, () => worker.terminate());
        worker.onmessage = (event: MessageEvent<FromEngine>) => receive(event.data);
        worker.onerror = (event) => {
          event.preventDefault();
          fail(event.message);
        };
        return (message, transfer = []) => worker.postMessage(message, transfer);
      }
      async function onPage(): Promise<Post> {
        const [part, engine] = await Promise.all([
          files.module<typeof OnPage>('on-page'),
          files.module<{ connect: Connect }>(build),
        ]);
        return part.connectOnPage(engine, place, receive, life.signal);
      }
      async function start(): Promise<void> {
        const post = await (url ? inWorker(url) : onPage());
        const compiled = await module;
        life.signal.throwIfAborted();
        stopWaiting();
        runner.renderer = 'pending';
        runner.reason = url ? '' : noWorker;
        const surface = url ? canvas.transferControlToOffscreen() : canvas;
        post(['start', surface, compiled, build === scene ? 1 : plan.threads], [surface]);
        runner.post = post;
        // A first question, so that an engine that hangs is found out.
        void runner.stats();
        events.update();
      }
      start().catch((error: unknown) => fail(messageOf(error)));
    });
    life.abort();
    signal.throwIfAborted();
    if (isCommitted) throw new Error(reason);
    runner.renderer = 'pending';
    return reason;
  }

  function explained(module: Promise<WebAssembly.Module>): Promise<WebAssembly.Module> {
    const explaining = module.catch((error: unknown) => {
      throw new Error(
        `${files.wasmName(scene)} could not be used (${messageOf(error)}). It must be served as it ` +
          "is, with CORS, and needs WebAssembly SIMD and a CSP's 'wasm-unsafe-eval'",
      );
    });
    // An attempt reports the failure. This only keeps it from counting as unhandled meanwhile.
    explaining.catch(messageOf);
    return explaining;
  }

  async function tryWorkers(build: string, module: Promise<WebAssembly.Module>): Promise<void> {
    for (const url of await files.workerUrls(build).catch(() => [])) {
      signal.throwIfAborted();
      const reason = await attempt(build, module, url);
      noWorker = `the worker failed: ${reason}`;
      // Another URL helps only if this one's script never ran.
      if (!reason.startsWith(url)) return;
    }
  }

  async function descend(): Promise<never> {
    let { module } = plan;
    if (plan.build !== scene) {
      await tryWorkers(plan.build, module);
      module = plan.compile(scene);
    }
    module = explained(module);
    if (!plan.noWorker) {
      await tryWorkers(scene, module);
      await module;
    }
    signal.throwIfAborted();
    throw new Error(await attempt(scene, module));
  }

  const late = `${files.wasmName(scene)}, or a script beside it, is late`;
  after(STILL_AFTER_MS, () => showStill(late, true), waiting.signal);
  after(SLOW_MS, () => showStill(late), waiting.signal);
  descend().catch((error: unknown) => {
    stopWaiting();
    if (!signal.aborted) showStill(messageOf(error));
  });
  return runner;
}
