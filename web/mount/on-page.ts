// Connects to an engine on the page's thread. It is fetched only where no worker can draw.
import { onAbort } from '../common/lifetime.ts';
import type { Connect, Post, Receive } from '../engine/protocol.ts';

/** A page gets 16 WebGL contexts, and 8 on Android. One more would evict the oldest, maybe its own. */
const MAX_PAGE_CONTEXTS = 6;
let pageContexts = 0;

export function connectOnPage(
  { connect }: { connect: Connect },
  keepContext: boolean,
  receive: Receive,
  signal: AbortSignal,
): Post {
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
