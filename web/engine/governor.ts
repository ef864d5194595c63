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
/** The share of each second that the engine may keep the processor busy. */
const BUDGET = 0.4;
/** The last rung is blurred. Only late frames are worth that, or a share as large as this. */
const FAR_OVER_BUDGET = 0.6;
const LAST = LADDER.length - 1;
/** A change by less than this factor is none. */
const SAME = 1.15;
/** Callbacks up to this far apart may be an energy saver's, and no sign of load. */
const SLOW_SCREEN_MS = 45;
const FIRST_PATIENCE_MS = 4000;
const LONGEST_PATIENCE_MS = 64000;
/** A rung that holds for this long after a climb is taken to fit. */
const TRIAL_MS = 3000;

/** About half a second of frames. */
export interface Measurement {
  frames: number;
  /** Those of the frames, and of the refreshes that were let pass. */
  callbacks: number;
  elapsedMs: number;
  /** What the frames would have taken if each had been on time. */
  plannedMs: number;
  busyMs: number;
}

/** The time between callbacks, and the share of each second that is busy. */
type Symptom = 'callbackMs' | 'load';

export interface Governor {
  rung: number;
  /** Whether the last measurement was over budget. One alone may be a passing stall. */
  warned: boolean;
  /** Time within budget on this rung. */
  calmMs: number;
  /** The calm that earns a climb. It grows each time that a climb fails, so nothing oscillates. */
  patienceMs: number;
  onTrial: boolean;
  /** Where the present run of steps down began, and what it is meant to cure. */
  descent?: [rung: number, symptom: Symptom, level: number] | undefined;
  /** The level of each symptom that stepping down was found not to help. */
  accepted: Record<Symptom, number>;
}

export const FRESH: Governor = {
  rung: 0,
  warned: false,
  calmMs: 0,
  patienceMs: FIRST_PATIENCE_MS,
  onTrial: false,
  accepted: { callbackMs: 0, load: 0 },
};

export function govern(state: Governor, measured: Measurement): Governor {
  const { rung, patienceMs, onTrial, descent, accepted } = state;
  const { elapsedMs } = measured;
  const levels = { callbackMs: elapsedMs / measured.callbacks, load: measured.busyMs / elapsedMs };
  const lateness = elapsedMs / measured.plannedMs;
  const isLate = lateness > LATE && levels.callbackMs > SAME * accepted.callbackMs;
  const isCostly = levels.load > Math.max(BUDGET, SAME * accepted.load);
  const fresh = { ...FRESH, rung, accepted };

  const lowest = isLate || levels.load > FAR_OVER_BUDGET ? LAST : LAST - 1;
  if ((isLate || isCostly) && rung < lowest) {
    const proof = isLate && lateness > FAR_TOO_LATE;
    if (!proof && !state.warned && !onTrial) return { ...state, warned: true };
    const symptom = isLate ? 'callbackMs' : 'load';
    return {
      ...fresh,
      rung: Math.min(rung + (proof && !onTrial ? 2 : 1), LAST),
      patienceMs: onTrial ? Math.min(patienceMs * 4, LONGEST_PATIENCE_MS) : patienceMs,
      warned: true,
      descent: descent ?? [rung, symptom, levels[symptom]],
    };
  }

  if (descent) {
    const [top, symptom, level] = descent;
    const isSame = levels[symptom] * SAME > level && levels[symptom] < level * SAME;
    if (isSame && (symptom === 'load' ? isCostly : level < SLOW_SCREEN_MS)) {
      return { ...fresh, rung: top, patienceMs, accepted: { ...accepted, [symptom]: level } };
    }
  }

  const calmMs = isLate || isCostly ? 0 : state.calmMs + elapsedMs;
  if (onTrial && calmMs >= TRIAL_MS) return { ...fresh, calmMs };
  if (rung > 0 && !onTrial && calmMs >= patienceMs) {
    return { ...fresh, rung: rung - 1, patienceMs, onTrial: true };
  }
  return { ...fresh, calmMs, patienceMs, onTrial };
}
