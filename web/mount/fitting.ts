// Tells which of the less common kinds of host this is, and fetches the code that fits the layer to it.
import { isBody, viewOf } from '../common/dom.ts';
import { keyed, listen } from '../common/lifetime.ts';
import type * as ButtonSpot from './button-spot.ts';
import { withPart } from './files.ts';
import type * as Scrolling from './scrolling.ts';
import type { SessionState } from './state.ts';

/** In screens. A host up to this tall has its end within a short scroll. */
const TALL = 1.25;
/** With this much padding the pause button covers no content, and with half this radius it fits. */
const ROOM_PIXELS = 40;

/** Returns a function to call after any change. */
export function createFitting(
  session: SessionState,
  button: HTMLElement,
  signal: AbortSignal,
): () => void {
  const { ownCanvas, hostStyles, mounted } = session;
  const { host, layer } = mounted;
  const style = getComputedStyle(host);
  const scrolling = keyed(signal);

  function fit(): void {
    if (ownCanvas) return ownCanvas.cover(layer, button, host);
    if (isBody(host)) return;
    const isTall = layer.label.clientHeight > TALL * viewOf(host).innerHeight;
    const scrolls = /auto|scroll/.test(style.overflow) || host.scrollTop || host.scrollLeft;
    scrolling((isTall || scrolls) && `${isTall}`, (life) => {
      withPart<typeof Scrolling>(session.files, 'scrolling', (part) => {
        if (!life.aborted) part.followScrolling(session, button, isTall, life);
      });
    });

    const isTight = host.firstChild && parseFloat(style.paddingBottom) < ROOM_PIXELS;
    const isRound = parseFloat(style.borderBottomRightRadius) > ROOM_PIXELS / 2;
    if (button.hidden || isTall || !(isTight || isRound)) return;
    withPart<typeof ButtonSpot>(session.files, 'button-spot', (part) => {
      part.placeButton(host, layer, button);
    });
  }

  ownCanvas?.holdSize(host as HTMLCanvasElement, hostStyles!, signal);
  // Scripts can scroll a host that hides its overflow.
  host.addEventListener('scroll', fit, { once: true, passive: true, signal });
  // What is in an iframe is not told when the iframe is removed.
  listen(viewOf(host), 'pagehide', () => setTimeout(layer.element.moved!), signal);
  return fit;
}
