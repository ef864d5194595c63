// When the stage stops, it keeps its picture. This finds that moment's time, for the link, and
// whether the time brings the picture back.
import { type RefObject, useEffect, useState } from 'react';
import type { Background } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';
import { sceneNamed, title } from '../catalog.ts';
import { isStill } from '../choices.ts';
import { isReplayed } from '../replay.ts';
import type { State } from '../state.ts';
import type { Dispatch } from './use-gallery.ts';

/** Lets a slider come to rest before a replay is started. */
const REST_MS = 150;
const POLL_MS = 1000;

/** `exact` is a still that was drawn from its options, and `late` is past the limit for `time`. */
export type Moment = 'playing' | 'stopping' | 'checking' | 'exact' | 'unlike' | 'late';

/** Why the options do not give the stage's picture, if they do not. */
export function driftOf(moment: Moment, scene: string): string | undefined {
  const { maxTime } = sceneNamed(scene);
  const causes: Partial<Record<Moment, string>> = {
    unlike: 'A replay has the options, but not what happened as the scene played.',
    late: `${title(scene)} can be replayed only for its first ${maxTime} seconds.`,
  };
  const cause = causes[moment];
  return cause && `A link, code or a recording will show another picture. ${cause}`;
}

export function useMoment(
  choices: Choices,
  { opened, seeks }: State,
  dispatch: Dispatch,
  background: Background | undefined,
  host: RefObject<HTMLElement | null>,
): Moment {
  const still = isStill(choices);
  const run = JSON.stringify([opened, seeks, choices.scene, choices.given.seed]);
  const [known, setKnown] = useState({ run, still, moment: start(still, 'exact') });
  if (known.run !== run || known.still !== still) {
    setKnown({ run, still, moment: start(still, known.run === run ? 'stopping' : 'exact') });
  }
  const { moment } = known;

  useEffect(() => {
    const life = new AbortController();
    const { maxTime } = sceneNamed(choices.scene);
    const become = (moment: Moment): void => setKnown({ run, still, moment });

    async function stop(): Promise<void> {
      await background!.ready;
      const { time } = await background!.stats();
      if (life.signal.aborted) return;
      // Rounding down would go back in time, which takes a replay.
      dispatch({ type: 'stopped', time: time < maxTime ? Math.ceil(time * 1000) / 1000 : null });
      become(time < maxTime ? 'checking' : 'late');
    }

    async function check(): Promise<void> {
      const { width, height } = host.current!.getBoundingClientRect();
      const looking = isReplayed(background!, choices, [width, height], life.signal);
      const isAlike = await looking.catch(() => false);
      if (life.signal.aborted) return;
      // Nobody can see the change, and the stage then has the link's very pixels.
      if (isAlike) dispatch({ type: 'replay' });
      else become('unlike');
    }

    async function watch(): Promise<void> {
      const stats = await background?.stats();
      if (life.signal.aborted) return;
      if (stats && stats.time > maxTime) become('late');
      else timer = setTimeout(watch, POLL_MS);
    }

    let timer = 0;
    if (moment === 'stopping') timer = setTimeout(stop);
    if (moment === 'checking') timer = setTimeout(check, REST_MS);
    if (moment === 'playing') timer = setTimeout(watch, POLL_MS);
    return () => {
      life.abort();
      clearTimeout(timer);
    };
  }, [known, choices, background]);
  return moment;
}

function start(still: boolean, ifStill: Moment): Moment {
  return still ? ifStill : 'playing';
}
