// The visitor's say over motion: the pause button, and the preference for reduced motion.
import { create } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';

const STORAGE_KEY = 'backlit-motion';

/** The visitor's last press, on any button of this site in this tab. */
let choice: string | null | undefined;
/** Where there is one, a pause holds for scenes without a button too, since it can be undone. */
const buttons = new Set<Element>();
const presses = /* @__PURE__ */ new EventTarget();

export interface Motion {
  button: HTMLButtonElement;
  /** Whether the scene stands still, given the site's wish. Also brings the button up to date. */
  paused(siteWish: boolean, hasButton: boolean): boolean;
}

/** `played` is called when the visitor presses play on this button, to lift the site's own pause. */
export function watchMotion(
  root: ShadowRoot,
  changed: () => void,
  played: () => void,
  signal: AbortSignal,
): Motion {
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  let paused = false;
  const button = create('button', root);
  button.type = 'button';
  button.part.add('pause');
  function offer(hasButton: boolean): void {
    if (hasButton === buttons.has(button)) return;
    buttons[hasButton ? 'add' : 'delete'](button);
    queueMicrotask(exchange);
  }
  onAbort(signal, () => {
    button.remove();
    offer(false);
  });

  function exchange(pressed?: string): void {
    choice = pressed ?? choice;
    try {
      if (pressed) sessionStorage.setItem(STORAGE_KEY, pressed);
      choice = sessionStorage.getItem(STORAGE_KEY);
    } catch {
      // With storage blocked, the choice lasts as long as the page.
    }
    presses.dispatchEvent(new Event('change'));
  }
  exchange();

  listen(reduced, 'change', changed, signal);
  listen(presses, 'change', changed, signal);
  listen(window, 'pageshow', () => exchange(), signal);
  // Not passive: inside a link or a label, the press must not also count as a press on that.
  button.addEventListener(
    'click',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      const wasPaused = paused;
      if (wasPaused) played();
      exchange(wasPaused ? 'play' : 'pause');
    },
    { signal },
  );

  return {
    button,
    paused(siteWish, hasButton) {
      offer(hasButton);
      const stopped = choice === 'pause' && buttons.size > 0;
      paused = stopped || (reduced.matches && !(hasButton && choice === 'play')) || siteWish;
      button.className = paused ? 'paused' : '';
      button.title = `${paused ? 'Play' : 'Pause'} background animation`;
      button.setAttribute('aria-label', button.title);
      return paused;
    },
  };
}
