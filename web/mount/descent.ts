// Gets a scene running in the best way that works, and moves down the list when one fails.
import { isCanvas } from '../common/dom.ts';
import { messageOf } from '../common/errors.ts';
import { after, onAbort } from '../common/lifetime.ts';
import { attempt, type Plan, type RunnerEvents, type Way } from './attempt.ts';
import { SLOW_MS } from './files.ts';
import { createRunner, type Runner } from './runner.ts';

/** Files that take longer are waited for behind a still. */
const STILL_AFTER_MS = 3000;

function explained(name: string, module: Promise<WebAssembly.Module>): Promise<WebAssembly.Module> {
  const explaining = module.catch((error: unknown) => {
    throw new Error(
      `${name} could not be used (${messageOf(error)}). It must be served as it ` +
        "is, with CORS, and needs WebAssembly SIMD and a CSP's 'wasm-unsafe-eval'",
    );
  });
  // An attempt reports the failure. This only keeps it from counting as unhandled meanwhile.
  explaining.catch(messageOf);
  return explaining;
}

export function run(plan: Plan, events: RunnerEvents, signal: AbortSignal): Runner {
  const { files, scene } = plan;
  const cause = isCanvas(plan.place) ? 'the host is a canvas' : 'the worker option is false';
  let noWorker = plan.noWorker ? cause : '';
  const runner = createRunner(noWorker);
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

  function tryWay(...way: Way): Promise<string> {
    signal.throwIfAborted();
    function started(): void {
      stopWaiting();
      runner.renderer = 'pending';
      runner.reason = way[2] ? '' : noWorker;
    }
    return attempt(plan, way, runner, events, started, signal);
  }

  async function tryWorkers(build: string, module: Promise<WebAssembly.Module>): Promise<void> {
    for (const url of await files.workerUrls(build).catch(() => [])) {
      const reason = await tryWay(build, module, url);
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
    module = explained(files.wasmName(scene), module);
    if (!plan.noWorker) {
      await tryWorkers(scene, module);
      await module;
    }
    throw new Error(await tryWay(scene, module));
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
