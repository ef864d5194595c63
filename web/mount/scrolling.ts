// Keeps the scene and its button in view, in a host that scrolls by itself or is taller than the
// screen. It is fetched for such a host.
import { create, viewOf } from '../common/dom.ts';
import { keyed, listen, onAbort } from '../common/lifetime.ts';
import type { Layer } from './layer.ts';
import css from './scrolling.css';
import type { SessionState } from './state.ts';

/** Up to this height, in CSS pixels, a scene can be drawn whole and sharp. */
const WHOLE_PIXELS = 4096;

/** The layer would scroll away with the content of a host that scrolls by itself. */
function holdAgainstScroll(host: HTMLElement, { root }: Layer, signal: AbortSignal): void {
  function hold(): void {
    for (const child of root.children as HTMLCollectionOf<HTMLElement>) {
      const isMoved = host.scrollLeft || host.scrollTop;
      child.style.translate = isMoved ? `${host.scrollLeft}px ${host.scrollTop}px` : '';
    }
  }
  hold();
  listen(host, 'scroll', hold, signal);
}

/** A far taller host gets a scene one screen high, which keeps still while the host scrolls past. */
function followTallHost(
  { root, back, label }: Layer,
  button: HTMLElement,
  signal: AbortSignal,
): void {
  const view = viewOf(label);
  const windowed = keyed(signal);

  /** The label fills the host, whatever the scene does. */
  function update(): void {
    const { top, right, bottom } = label.getBoundingClientRect();
    const { clientWidth } = view.document.documentElement;
    const reachesBelow =
      bottom > view.innerHeight && top < view.innerHeight - button.offsetHeight * 2;
    button.toggleAttribute('data-held', reachesBelow && right > 0);
    button.style.setProperty('--beside', `${Math.max(clientWidth - right, 0)}px`);

    windowed(label.clientHeight > WHOLE_PIXELS, (life) => {
      const rail = create('div', undefined, 'rail');
      back.replaceWith(rail);
      rail.append(back);
      onAbort(life, () => {
        rail.replaceWith(back);
        back.style.translate = '';
      });
    });
    if (back.parentNode === root) return;
    // An ancestor with `overflow: hidden` keeps `sticky` from working. This makes up what is missing.
    const now = back.getBoundingClientRect();
    const missing = Math.max(top, Math.min(0, bottom - now.height)) - now.top;
    const shift = parseFloat(back.style.translate.split(' ')[1] ?? '0') + missing;
    if (Math.abs(missing) >= 1) back.style.translate = `0 ${shift}px`;
  }

  const sizes = new view.ResizeObserver(update);
  sizes.observe(label);
  listen(view, 'scroll resize', update, signal);
  onAbort(signal, () => {
    sizes.disconnect();
    button.removeAttribute('data-held');
  });
}

export function followScrolling(
  session: SessionState,
  button: HTMLElement,
  isTall: boolean,
  signal: AbortSignal,
): void {
  const { host, layer } = session.mounted;
  holdAgainstScroll(host, layer, signal);
  if (!isTall) return;
  session.style(css, signal);
  followTallHost(layer, button, signal);
}
