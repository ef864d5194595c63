// Starts an engine's worker. The loader does so early, so that its script comes beside the stage.
import { onAbort } from '../common/lifetime.ts';

/** Resolves once its script is running. Rejects with the event if that does not start. */
export function startWorker(url: string, signal: AbortSignal): Promise<Worker> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = new Worker(url, { type: 'module', name: 'backlit' });
    // Whoever takes over its events also ends it, which may be later than the signal.
    onAbort(signal, () => worker.onerror === reject && worker.terminate());
    worker.onmessage = () => resolve(worker);
    worker.onerror = reject;
  });
}
