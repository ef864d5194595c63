// How many pixels a site's shader may shade. It may be a thousand times too heavy, which the governor
// would find out too late, so its first frames are tiny and unseen, and grow while they are quick.
import type { Module } from './module.ts';
import type { Settings, Size } from './protocol.ts';
import type { Surface } from './surface.ts';

/** As cpp/scenes/shader/bindings.cpp has it. */
export interface TrialModule extends Module {
  limitPixels(pixels: number): void;
  tryFrame(width: number, height: number, time: number): void;
  endTrial(): void;
}

/** What a frame may take. Within that, the governor has the say. */
const FRAME_MS = 20;
const FIRST_PIXELS = 256;
const TRIAL_GROWTH = 4;
/** Many shaders start with an empty picture. */
const TRIAL_TIME = 10;
/** A still is drawn once, so it may take this many frames' time. */
const STILL_FRAMES = 8;
/** Buffers take up to 128 bytes a pixel. */
const MOST_WITH_STATE = 2.1e6;
/** Frames this many times too slow get fewer pixels. With state, that starts the shader again. */
const TOO_SLOW = 2;
const TOO_SLOW_WITH_STATE = 5;
const GROWTH = 1.5;

export interface Allowance {
  /** Times a new shader. */
  find(settings: Settings, hasState: boolean): Promise<void>;
  /** The most for the canvas. */
  pixels(quality: Settings['quality'], still: boolean): number;
  /** Times the frame that was just drawn, since a shader may grow heavier or lighter as it plays. */
  review(size: Size, changed: () => void): void;
}

export function createAllowance(module: TrialModule, surface: Surface): Allowance {
  let allowed = Infinity;
  let hasState = false;
  /** What it takes to hear that a frame is done. */
  let latencyMs = 0;
  let lastMs: number | undefined;

  function timeFrame(): Promise<number> {
    const start = performance.now();
    return new Promise((resolve) => surface.whenDrawn(() => resolve(performance.now() - start)));
  }

  async function tryTwice(pixels: number): Promise<number> {
    const side = Math.ceil(Math.sqrt(pixels));
    const times = [];
    for (const time of [TRIAL_TIME, TRIAL_TIME + 0.1]) {
      module.tryFrame(side, side, time);
      times.push(await timeFrame());
    }
    return Math.min(...times);
  }

  return {
    async find({ quality, pixels: [width, height] }, withState) {
      [allowed, hasState, lastMs] = [Infinity, withState, undefined];
      if (quality !== 'auto') return;
      module.limitPixels(Infinity);
      const wanted = Math.min(width * height, hasState ? MOST_WITH_STATE : Infinity);
      latencyMs = Math.min(await tryTwice(1), FRAME_MS);
      for (let pixels = FIRST_PIXELS, ms = 0; ms < FRAME_MS / 2; pixels *= TRIAL_GROWTH) {
        const tried = Math.min(pixels, wanted);
        ms = (await tryTwice(tried)) - latencyMs;
        allowed = (tried * FRAME_MS) / Math.max(ms, 1);
        if (tried === wanted) break;
      }
      if (hasState) allowed = Math.min(allowed, MOST_WITH_STATE);
      module.endTrial();
    },

    pixels(quality, still) {
      const most = quality === 'auto' ? Math.max(allowed, FIRST_PIXELS) : Infinity;
      module.limitPixels(most);
      return still && !hasState ? most * STILL_FRAMES : most;
    },

    review([width, height], changed) {
      void timeFrame().then((time) => {
        const [before = NaN, ms] = [lastMs, (lastMs = time - latencyMs)];
        const shaded = Math.min(width * height, allowed);
        // One slow frame may be a passing stall.
        const slowness = Math.min(before, ms) / FRAME_MS;
        if (slowness > (hasState ? TOO_SLOW_WITH_STATE : TOO_SLOW)) {
          allowed = shaded / slowness;
          if (hasState) module.dropGraphics();
        } else if (!hasState && slowness * GROWTH < 1 && shaded * GROWTH > allowed) {
          allowed *= GROWTH;
        } else {
          return;
        }
        lastMs = undefined;
        changed();
      });
    },
  };
}
