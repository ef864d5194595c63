// The frame loop: it paces frames to a rate, and measures them for the governor.
import type { Measurement } from './governor.ts';

/** A longer gap is a stall or a sleep. The scene goes on from where it was, and does not jump. */
const LONGEST_FRAME_MS = 250;
const MEASUREMENT_MS = 500;
/** Frame callbacks jitter, so one that is this early is still on time. */
const JITTER_MS = 2;
/** Callbacks that come at nearly the rate are all used. Safari's, in a worker, are 15 ms apart. */
const NEARLY = 0.88;

export interface Loop {
  /** Runs at up to this rate, or not at all at 0. */
  run(fps: number): void;
}

export function createLoop(
  frame: (seconds: number) => void,
  measured: (measurement: Measurement) => void,
): Loop {
  let request = 0;
  let intervalMs = 0;
  let last = 0;
  let due = 0;
  let called = 0;
  let frames = 0;
  let elapsedMs = 0;
  let busyMs = 0;

  function tick(now: number): void {
    request = requestAnimationFrame(tick);
    const isEarly = now < due - JITTER_MS && now - called < NEARLY * intervalMs;
    called = now;
    if (isEarly) return;
    const onTime = last ? Math.min(due, now + JITTER_MS) : now;
    due = Math.max(onTime + intervalMs, now + intervalMs / 2);
    const gapMs = Math.min(now - (last || now), Math.max(LONGEST_FRAME_MS, 2 * intervalMs));
    last = now;

    const start = performance.now();
    frame(gapMs / 1000);
    busyMs += performance.now() - start;
    elapsedMs += gapMs;
    frames++;
    if (elapsedMs >= MEASUREMENT_MS) {
      measured({ frames, elapsedMs, busyMs });
      frames = elapsedMs = busyMs = 0;
    }
  }

  return {
    run(fps) {
      // Asked for afresh each time: Safari drops a worker's callback on a back/forward restore.
      cancelAnimationFrame(request);
      if (fps) {
        intervalMs = 1000 / fps;
        due = Math.min(due, last + intervalMs);
        request = requestAnimationFrame(tick);
      } else {
        last = frames = elapsedMs = busyMs = 0;
      }
    },
  };
}
