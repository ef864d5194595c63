// The background on the stage, and its statistics.
import { createContext, type RefObject, useEffect, useRef, useState } from 'react';
import type { Background, Stats } from '../../mount/types.ts';
import { changesBetween } from '../../options/catalog.ts';
import type { Values } from '../../options/spec.ts';

const POLL_MS = 1000;
/** A frame rate takes two readings, so the second comes sooner. */
const FIRST_POLL_MS = 300;

/**
 * Mounts behind the host, afresh for each link that is `opened`, and follows the options live. A
 * `time` is followed only when `seeks` changes, since it may merely say where the scene has stopped.
 */
export function useBackground(
  host: RefObject<HTMLElement | null>,
  options: Values,
  { opened, seeks }: { opened: number; seeks: number },
): Background | undefined {
  const [background, setBackground] = useState<Background>();
  const mounted = useRef<{ background: Background; options: Values; seeks: number }>(undefined);

  useEffect(() => {
    const background = Backlit.mount(host.current!, options);
    mounted.current = { background, options, seeks };
    setBackground(background);
    return () => background.destroy();
  }, [opened]);

  useEffect(() => {
    const last = mounted.current!;
    mounted.current = { ...last, options, seeks };
    const changes = changesBetween(last.options, options);
    delete changes.time;
    if (changes.scene || changes.seed || seeks !== last.seeks) {
      // Taking `time` away starts again only if there was one.
      last.background.set({ ...changes, time: 0 });
      last.background.set({ time: (options.time as number | undefined) ?? null });
    } else if (Object.keys(changes).length) {
      last.background.set(changes);
    }
  });
  return background;
}

export interface LiveStats extends Stats {
  fps: number;
}

export const StageStats = createContext<LiveStats | undefined>(undefined);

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
