// Fades from the picture of one run of an engine to that of the next, while both play. The
// browser's compositor does the work.
import { onAbort } from '../common/lifetime.ts';

/** A run that has been replaced: the element that holds its picture, and what ends it. */
export type Outgoing = [frame: HTMLElement, life: AbortController];

export interface Runs {
  /** The next update starts a new run if this has changed. */
  restarts: number;
  /** These play on, and are ended when the new run has a picture. */
  outgoing: Outgoing[];
}

/** Each run holds a WebGL context, so with this many fades under way the oldest is cut short. */
const MOST_FADES = 2;

/** Returns what fades a frame in over the outgoing runs, and then ends those. */
export function createCrossFade(
  signal: AbortSignal,
): (frame: HTMLElement, outgoing: Outgoing[], ms: number, seeThrough: boolean) => void {
  let fades: Animation[] = [];
  onAbort(signal, () => fades.forEach((fade) => fade.finish()));

  return (frame, outgoing, duration, seeThrough) => {
    const timing = { duration, easing: 'ease-in-out' };
    const fade = frame.animate({ opacity: [0, 1] }, timing);
    for (const [old, life] of outgoing) {
      // Under an opaque picture it stays whole, so that what is behind both never shows.
      if (seeThrough) old.animate({ opacity: 0 }, { ...timing, fill: 'forwards' });
      void fade.finished.then(() => life.abort());
    }
    fades.at(-MOST_FADES)?.finish();
    fades = [...fades, fade].slice(-MOST_FADES);
  };
}
