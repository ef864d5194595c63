// The background on the stage, and its statistics.
import { type RefObject, useEffect, useRef, useState } from 'react';
import type { Background, Stats } from '../../mount/types.ts';
import { changesBetween } from '../../options/catalog.ts';
import type { Values } from '../../options/spec.ts';
import { giveWayTo } from '../darkroom.ts';

const POLL_MS = 1000;
/** A frame rate takes two readings, so the second comes sooner. */
const FIRST_POLL_MS = 300;

/** What `set` needs in order to go from one set of options to the next. */
function difference(last: Values, next: Values): object {
  const changes = changesBetween(last, next);
  // Taking `time` away would rewind the scene, which should go on from where it is.
  if (next.time === undefined) delete changes.time;
  return changes.scene || changes.seed ? { ...changes, time: next.time ?? null } : changes;
}

/** Mounts behind the host, afresh for each `life`, and follows the options live. */
export function useBackground(
  host: RefObject<HTMLElement | null>,
  options: Values,
  life: number,
): Background | undefined {
  const [background, setBackground] = useState<Background>();
  const mounted = useRef<{ background: Background; options: Values }>(undefined);

  useEffect(() => {
    const background = Backlit.mount(host.current!, options);
    mounted.current = { background, options };
    setBackground(background);
    return () => background.destroy();
  }, [life]);

  useEffect(() => {
    const changes = difference(mounted.current!.options, options);
    mounted.current!.options = options;
    if (Object.keys(changes).length) mounted.current!.background.set(changes);
    giveWayTo(mounted.current!.background);
  });
  return background;
}

export interface LiveStats extends Stats {
  fps: number;
}

/** Read every second, and at once when `subject` changes. */
export function useStats(
  background: Background | undefined,
  subject: unknown,
): LiveStats | undefined {
  const [stats, setStats] = useState<LiveStats>();

  useEffect(() => {
    let last: (Stats & { at: number }) | undefined;
    let timer = setTimeout(poll);
    let stopped = false;
    async function poll(): Promise<void> {
      await background?.ready;
      const now = await background?.stats();
      if (!now || stopped) return;
      const at = performance.now();
      // A still that is drawn again is not a frame rate.
      const frames = last && now.time !== last.time ? now.frames - last.frames : 0;
      const fps = last && Math.round((1000 * frames) / (at - last.at));
      setStats((old) => ({ ...now, fps: fps ?? old?.fps ?? 0 }));
      timer = setTimeout(poll, last ? POLL_MS : FIRST_POLL_MS);
      last = { ...now, at };
    }
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [background, subject]);
  return stats;
}
