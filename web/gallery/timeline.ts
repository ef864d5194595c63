// Which moments of a scene a recording is made of.

export interface Wish {
  /** The stage's time, in the scene's seconds. */
  start: number;
  seconds: number;
  fps: number;
  loops: boolean;
}

export interface Timeline {
  frames: number;
  /** How many of the last frames fade into those that come before the first, to close a loop. */
  blended: number;
  /** The time of frame 0. It is not `start` if the scene cannot be replayed around that. */
  first: number;
  /** The time of any frame, those before the first too. */
  timeOf(frame: number): number;
}

/** In seconds, for a scene that has run too long to be replayed: past any opening, and soon reached. */
const EARLY_START = 10;
/** A fade that is longer than this is no less visible. It takes at most half of the loop. */
const BLEND_SECONDS = 2;

/** Nothing if the scene's limit for `time` has no room for it. */
export function timelineOf(
  { start, seconds, fps, loops }: Wish,
  speed: number,
  maxTime: number,
): Timeline | undefined {
  const frames = Math.max(Math.round(seconds * fps), 1);
  const blended = loops ? Math.min(Math.floor(frames / 2), BLEND_SECONDS * fps) : 0;
  const step = speed / fps;
  const earliest = blended * step;
  const latest = maxTime - (frames - 1) * step;
  if (latest < earliest) return undefined;
  const first = Math.max(start <= latest ? start : Math.min(EARLY_START, latest), earliest);
  const timeOf = (frame: number) => Math.min(Math.max(first + frame * step, 0), maxTime);
  return { frames, blended, first, timeOf };
}
