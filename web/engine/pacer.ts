// Runs the frame loop at the rate and the quality that the scene's pace and the governor call for.
import { FRESH, govern, LADDER, type Measurement, type Rung } from './governor.ts';
import { createLoop } from './loop.ts';
import type { Settings } from './protocol.ts';
import type { Surface } from './surface.ts';

/** Without a GPU, every frame costs the processor, and so the battery. */
const SOFTWARE_FPS = 30;
/** No scene's pace takes it below this. */
const SLOWEST_FPS = 10;
/** After input the rate is full for this long. The scene's pace tells of what goes on longer. */
const HURRY_SECONDS = 0.5;

export interface Pacer {
  rung(): Rung;
  /** Starts or stops the loop. */
  play(playing: boolean): void;
  /** Goes to the full rate at once, for a moment. */
  hurry(): void;
}

export const isStill = ({ paused, speed }: Settings): boolean => paused || !speed;

/**
 * `frame` draws after that many seconds, and returns the pace if it could. `governed` is told of each
 * of the governor's turns, and whether it changed the rung.
 */
export function createPacer(
  surface: Surface,
  settings: () => Settings,
  frame: (seconds: number) => number | undefined,
  governed: (changed: boolean) => void,
): Pacer {
  let governor = FRESH;
  let pace = Infinity;
  let hurrySeconds = 0;
  /** How long a software GPU took over the last few frames that were timed. */
  let softwareMs = [0, 0, 0];

  const isGoverned = (): boolean => settings().quality === 'auto' && !isStill(settings());

  function rung(): Rung {
    if (isGoverned()) return LADDER[governor.rung]!;
    const { quality: given, pixels, box } = settings();
    const quality = given === 'auto' ? 1 : given;
    const pixelRatio = (pixels[0] / box[0]) * Math.sqrt(quality);
    return { quality, fps: Infinity, pixelRatio, megapixels: Infinity, detail: quality };
  }

  function review(measurement: Measurement): void {
    if (!isGoverned()) return;
    // A software GPU's time is the processor's. Answering the visitor may cost more, while that lasts.
    if (surface.software && hurrySeconds <= 0) {
      measurement.busyMs += measurement.frames * Math.min(...softwareMs);
      const start = performance.now();
      surface.whenDrawn(() => (softwareMs = [...softwareMs.slice(1), performance.now() - start]));
    }
    const before = governor.rung;
    governor = govern(governor, measurement);
    governed(governor.rung !== before);
  }

  const loop = createLoop(
    (seconds) => {
      hurrySeconds -= seconds;
      pace = frame(seconds) ?? pace;
    },
    () => (isGoverned() && hurrySeconds <= 0 ? Math.max(pace, SLOWEST_FPS) : Infinity),
    review,
  );

  function maxFps(): number {
    const software = isGoverned() && surface.software ? SOFTWARE_FPS : Infinity;
    return Math.min(settings().maxFps, rung().fps, software);
  }

  return {
    rung,
    play: (playing) => loop.run(playing ? maxFps() : 0),
    hurry: () => void (hurrySeconds = HURRY_SECONDS),
  };
}
