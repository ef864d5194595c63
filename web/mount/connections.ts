// Connects to an engine, in a worker or on the page's thread. Both look the same from outside.
import { onAbort } from '../common/lifetime.ts';
import type { Connect, FromEngine, ToEngine } from '../engine/protocol.ts';
import type { Files } from './files.ts';

/** A page gets 16 WebGL contexts, and 8 on Android. One more would evict the oldest, maybe its own. */
const MAX_PAGE_CONTEXTS = 6;
let pageContexts = 0;

export type Post = (message: ToEngine, transfer?: Transferable[]) => void;
type Receive = (message: FromEngine) => void;

export function connectToWorker(url: string, receive: Receive, signal: AbortSignal): Post {
  const worker = new Worker(url, { type: 'module', name: 'backlit' });
  worker.onmessage = (event: MessageEvent<FromEngine>) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive([
      'failed',
      event.message ?? `${url} did not start; any CSP must allow it in worker-src`,
    ]);
  };
  onAbort(signal, () => worker.terminate());
  return (message, transfer = []) => worker.postMessage(message, transfer);
}

export async function connectOnPage(
  files: Files,
  build: string,
  keepContext: boolean,
  receive: Receive,
  signal: AbortSignal,
): Promise<Post> {
  const { connect } = await files.module<{ connect: Connect }>(build);
  signal.throwIfAborted();
  if (pageContexts >= MAX_PAGE_CONTEXTS) {
    throw new Error(`only ${MAX_PAGE_CONTEXTS} scenes can run on the page's thread at once`);
  }
  pageContexts++;
  const post = connect(receive);
  onAbort(signal, () => {
    pageContexts--;
    post(['stop', keepContext]);
  });
  return post;
}
