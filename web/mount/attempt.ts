// Runs a scene in one way, in a worker or on the page's thread, until that way fails.
import { create, isCanvas } from '../common/dom.ts';
import { complain, messageOf } from '../common/errors.ts';
import { keyed, onAbort } from '../common/lifetime.ts';
import type { Connect, FromEngine, Post, Receive } from '../engine/protocol.ts';
import { refusal } from '../options/messages.ts';
import type { Choices } from '../options/pending.ts';
import type { Outgoing } from '../transition/cross-fade.ts';
import { layCover } from './cover.ts';
import { advice, type Files } from './files.ts';
import type * as OnPage from './on-page.ts';
import type { Runner } from './runner.ts';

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

/** Without a URL it is on the page. */
export type Way = [build: string, module: Promise<WebAssembly.Module>, url?: string];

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

async function inWorker(
  plan: Plan,
  url: string,
  receive: Receive,
  life: AbortSignal,
): Promise<Post> {
  const starting = plan.early ?? plan.startWorker(url, life);
  plan.early = undefined;
  const worker = await starting.catch((error: unknown) => {
    if (!(error instanceof Event)) throw error;
    throw new Error(`${url} did not start. ${advice('A CSP must allow it in worker-src')}`);
  });
  onAbort(life, () => worker.terminate());
  worker.onmessage = (event: MessageEvent<FromEngine>) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive(['failed', event.message]);
  };
  return (message, transfer = []) => worker.postMessage(message, transfer);
}

async function onPage(
  plan: Plan,
  build: string,
  receive: Receive,
  life: AbortSignal,
): Promise<Post> {
  const [part, engine] = await Promise.all([
    plan.files.module<typeof OnPage>('on-page'),
    plan.files.module<{ connect: Connect }>(build),
  ]);
  return part.connectOnPage(engine, plan.place, receive, life);
}

/**
 * Calls `started` when the files have come. Resolves with the reason that the way failed, and rejects
 * with it if every other way would fail too.
 */
export async function attempt(
  plan: Plan,
  [build, module, url]: Way,
  runner: Runner,
  events: RunnerEvents,
  started: () => void,
  signal: AbortSignal,
): Promise<string> {
  const { place } = plan;
  const { questions } = runner;
  const ownCanvas = isCanvas(place);
  const life = new AbortController();
  const covering = keyed(life.signal);
  // A canvas can be given to a worker only once, so each attempt has its own.
  const frame = create('div', ownCanvas ? undefined : place);
  const canvas = ownCanvas ? place : create('canvas', frame);
  let isCommitted = false;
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

  function receive(message: FromEngine): void {
    if (life.signal.aborted) return;
    if (message[0] === 'failed') runner.giveUp!(message[1]);
    if (message[0] === 'committed') isCommitted = true;
    if (message[0] === 'refused') takeBack(events, message[1], message[2]);
    if (message[0] === 'drawn') {
      runner.renderer = url ? 'worker' : 'page';
      runner.canvas = canvas;
      events.update();
    }
    if (message[0] === 'cover')
      covering(message[1], (shown) => layCover(frame, message[1]!, shown));
    if (message[0] === 'reply') {
      questions.get(message[1])?.(message[2]);
      questions.delete(message[1]);
    }
  }

  async function start(): Promise<void> {
    const post = await (url ? inWorker : onPage)(plan, url ?? build, receive, life.signal);
    const compiled = await module;
    life.signal.throwIfAborted();
    started();
    const surface = url ? canvas.transferControlToOffscreen() : canvas;
    post(['start', surface, compiled, build === plan.scene ? 1 : plan.threads], [surface]);
    runner.post = post;
    // A first question, so that an engine that hangs is found out.
    void runner.stats();
    events.update();
  }

  const reason = await new Promise<string>((fail) => {
    runner.giveUp = fail;
    onAbort(life.signal, () => fail(''));
    start().catch((error: unknown) => fail(messageOf(error)));
  });
  life.abort();
  signal.throwIfAborted();
  if (isCommitted) throw new Error(reason);
  runner.renderer = 'pending';
  return reason;
}
