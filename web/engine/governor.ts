// The quality governor: a pure function from measured frame times to a rung of a ladder.
// Only desktop Chrome has GPU timers, so load shows as late frames, and headroom by trying a rung up.

export interface Rung {
  quality: number;
  fps: number;
  pixelRatio: number;
  megapixels: number;
  detail: number;
}

/** Each rung gives up what shows least: density, then frame rate, then detail, then sharpness. */
export const LADDER: readonly Rung[] = [
  [1, Infinity, Infinity, 8.5, 1],
  [0.85, 60, 1.5, 5, 1],
  [0.7, 30, 1.5, 5, 1],
  [0.55, 30, 1.25, 3, 0.7],
  [0.4, 30, 1, 2.1, 0.5],
  [0.25, 20, 1, 1.1, 0.35],
  [0.1, 15, 0.75, 0.6, 0.25],
].map(([quality, fps, pixelRatio, megapixels, detail]) => {
  return { quality, fps, pixelRatio, megapixels, detail } as Rung;
});

/** Frames may come this much later than planned before they count as late. */
const LATE = 1.3;
/** So late that one measurement is proof enough. */
const FAR_TOO_LATE = 2.5;
/** The share of the time between frames that the engine's own thread may be busy. */
const BUSY = 0.5;
const FIRST_PATIENCE_MS = 4000;
const LONGEST_PATIENCE_MS = 64000;
/** A rung that holds for this long after a climb is taken to fit. */
const TRIAL_MS = 3000;

/** About half a second of frames. */
export interface Measurement {
  frames: number;
  elapsedMs: number;
  busyMs: number;
}

export interface Governor {
  rung: number;
  /** Whether the last measurement was over budget. One alone may be a passing stall. */
  warned: boolean;
  /** Time within budget on this rung. */
  calmMs: number;
  /** The calm that earns a climb. It grows each time that a climb fails, so nothing oscillates. */
  patienceMs: number;
  onTrial: boolean;
}

export const FRESH: Governor = {
  rung: 0,
  warned: false,
  calmMs: 0,
  patienceMs: FIRST_PATIENCE_MS,
  onTrial: false,
};

/** The time in milliseconds that a frame has on a rung. No screen is expected to pass 60 Hz. */
function allowance(rung: number, maxFps: number): number {
  return 1000 / Math.min(LADDER[rung]!.fps, maxFps, 60);
}

export function govern(state: Governor, measured: Measurement, maxFps: number): Governor {
  const { rung, patienceMs, onTrial } = state;
  const busyMs = measured.busyMs / measured.frames;
  const lateness = measured.elapsedMs / measured.frames / allowance(rung, maxFps);

  if (lateness > LATE || busyMs > BUSY * allowance(rung, maxFps)) {
    const proof = lateness > FAR_TOO_LATE;
    if (!proof && !state.warned && !onTrial) return { ...state, warned: true };
    return {
      ...FRESH,
      rung: Math.min(rung + (proof && !onTrial ? 2 : 1), LADDER.length - 1),
      patienceMs: onTrial ? Math.min(patienceMs * 4, LONGEST_PATIENCE_MS) : patienceMs,
    };
  }

  const calmMs = state.calmMs + measured.elapsedMs;
  if (onTrial && calmMs >= TRIAL_MS) return { ...FRESH, rung, calmMs };
  const mayClimb = rung > 0 && busyMs < BUSY * allowance(rung - 1, maxFps);
  if (mayClimb && !onTrial && calmMs >= patienceMs) {
    return { ...FRESH, rung: rung - 1, patienceMs, onTrial: true };
  }
  return { ...state, warned: false, calmMs };
}
