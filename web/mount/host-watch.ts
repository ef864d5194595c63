// Keeps the host right as the page restyles and opens menus.
import { isBody, parentOf, viewOf } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { HostStyles } from './host.ts';

/** Menus come early in a host, and reading the styles of all of a large one would be a long task. */
const MOST_SEARCHED = 1000;

/**
 * Our inline `position` would outrank a rule that comes to apply later, as when a header sticks, and
 * a framework may rewrite the whole style attribute. A new class may also mean a new backdrop.
 */
function followRestyling(
  host: HTMLElement,
  styles: HostStyles,
  changed: () => void,
  signal: AbortSignal,
): void {
  function refit(): void {
    styles.refit();
    observer.takeRecords();
  }
  const observer = new MutationObserver((records) => {
    if (records.some((record) => record.attributeName === 'class')) {
      // Not at once: a router may take the theme's class off and put it back.
      requestAnimationFrame(() => {
        if (!signal.aborted) refit();
        changed();
      });
    } else if (!host.style.isolation) {
      refit();
    }
  });
  for (let box: Element | undefined = host; box; box = parentOf(box)) {
    observer.observe(box, { attributeFilter: box === host ? ['class', 'style'] : ['class'] });
  }
  listen(viewOf(host), 'resize', refit, signal);
  onAbort(signal, () => observer.disconnect());
}

/**
 * The host's stacking context would trap a drop-down under the page's later content. So the host
 * takes the level of what floats in it, and looks again whenever a menu may be opening.
 */
function liftForDropDowns(host: HTMLElement, styles: HostStyles, signal: AbortSignal): void {
  if (getComputedStyle(host).zIndex !== 'auto') return;
  let lifted = 0;
  let timer = 0;
  function lift(): void {
    let level = 0;
    for (const child of [...host.querySelectorAll('*')].slice(0, MOST_SEARCHED)) {
      const { position, zIndex } = getComputedStyle(child);
      if (/absolute|fixed/.test(position)) level = Math.max(level, Number(zIndex) || 0);
    }
    if (level || lifted) styles.patch('z-index', `${level || 'auto'}`);
    lifted = level;
  }
  function liftSoon(event?: Event): void {
    if (event?.type === 'pointerenter' && event.target !== host) return;
    clearTimeout(timer);
    timer = setTimeout(lift);
  }
  liftSoon();
  listen(host, 'pointerenter focusin click', liftSoon, signal);
  onAbort(signal, () => clearTimeout(timer));
}

export function watchHost(
  host: HTMLElement,
  styles: HostStyles,
  changed: () => void,
  signal: AbortSignal,
): void {
  followRestyling(host, styles, changed, signal);
  if (isBody(host)) return;
  liftForDropDowns(host, styles, signal);
}
