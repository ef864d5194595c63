// Connects to an engine on the page's thread. It is fetched only where no worker can draw.
import { isCanvas } from '../common/dom.ts';
import { onAbort } from '../common/lifetime.ts';
import type { Connect, Post, Receive } from '../engine/protocol.ts';

/** A page gets 16 WebGL contexts, and 8 on Android. One more would evict the oldest, maybe its own. */
const MAX_PAGE_CONTEXTS = 6;
/** Where each context draws. A place has more than one only while its picture is being replaced. */
const places: Element[] = [];

export function connectOnPage(
  { connect }: { connect: Connect },
  place: Element,
  receive: Receive,
  signal: AbortSignal,
): Post {
  signal.throwIfAborted();
  if (new Set([...places, place]).size > MAX_PAGE_CONTEXTS) {
    throw new Error(`only ${MAX_PAGE_CONTEXTS} scenes can run on the page's thread at once`);
  }
  places.push(place);
  const post = connect(receive);
  onAbort(signal, () => {
    places.splice(places.indexOf(place), 1);
    post(['stop', isCanvas(place)]);
  });
  return post;
}
