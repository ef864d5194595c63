// The frame loop: it picks the refreshes to draw on, and measures them for the governor. Each gap is
// judged by itself, with nothing carried over, so frames fall on every nth refresh of any screen.
import type { Measurement } from './governor.ts';

/** A longer gap is a stall or a sleep. The scene goes on from where it was, and does not jump. */
const LONGEST_FRAME_MS = 250;
const MEASUREMENT_MS = 500;
/** No screen is expected to pass 60 Hz. */
const REFRESH_MS = 1000 / 60;
/** Some browsers round the time of a frame to this. */
const JITTER_MS = 1;
/** A screen may be this much faster than its name. */
const DRIFT = 1.003;
/** Callbacks at nearly the limit are thinned, not halved. Safari's, in a worker, are 15 ms apart. */
const NEARLY = 0.88;

export interface Loop {
  /** Runs at up to this rate, or not at all at 0. */
  run(maxFps: number): void;
}

/** `pace` gives the rate that the picture needs just now. It gets at least that, within the limit. */
export function createLoop(
  frame: (seconds: number) => void,
  pace: () => number,
  measured: (measurement: Measurement) => void,
): Loop {
  const blank = (): Measurement => ({
    frames: 0,
    callbacks: 0,
    elapsedMs: 0,
    plannedMs: 0,
    busyMs: 0,
  });
  let request = 0;
  let shortestMs = 0;
  let last = 0;
  let called = 0;
  /** A frame before this would pass the limit. */
  let allowed = 0;
  let sum = blank();

  function tick(now: number): void {
    request = requestAnimationFrame(tick);
    const waitedMs = now - (last ? called : now);
    const gapMs = now - (last || now);
    const longestMs = 1000 / pace();
    called = now;
    sum.callbacks++;
    const isNear = gapMs > shortestMs - JITTER_MS || waitedMs > NEARLY * shortestMs;
    const canWait = gapMs + Math.min(waitedMs, REFRESH_MS) < longestMs + JITTER_MS;
    if (last && (canWait || !isNear || now < allowed - JITTER_MS)) return;
    allowed = Math.max((last ? allowed : now) + shortestMs / DRIFT, now);
    last = now;

    const frameMs = Math.min(gapMs, Math.max(LONGEST_FRAME_MS, 2 * shortestMs));
    const start = performance.now();
    frame(frameMs / 1000);
    sum.busyMs += performance.now() - start;
    sum.plannedMs += Math.max(shortestMs, longestMs, gapMs - Math.max(waitedMs - REFRESH_MS, 0));
    sum.elapsedMs += frameMs;
    sum.frames++;
    if (sum.elapsedMs >= MEASUREMENT_MS) {
      measured(sum);
      sum = blank();
    }
  }

  return {
    run(maxFps) {
      // Asked for afresh each time: Safari drops a worker's callback on a back/forward restore.
      cancelAnimationFrame(request);
      if (maxFps) {
        shortestMs = 1000 / maxFps;
        allowed = Math.min(allowed, last + shortestMs);
        request = requestAnimationFrame(tick);
      } else {
        last = 0;
        sum = blank();
      }
    },
  };
}
