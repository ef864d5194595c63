// The stage: the live scene, its caption, and the few buttons that stand on it.
import { Dices, Eye, EyeOff, Pause, Play } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { Button } from 'react-aria-components';
import type { Background } from '../../mount/types.ts';
import { type Choices, newSeed } from '../../options/catalog.ts';
import { sceneNamed, title } from '../catalog.ts';
import { isOnLight } from '../choices.ts';
import { Features, Pulse } from './statistics.tsx';
import { useStats } from './use-background.ts';
import type { Change } from './use-link.ts';

export const CAPTION_TEXT = '.caption h2, .caption p';

interface Props {
  choices: Choices;
  change: Change;
  background: Background | undefined;
  host: RefObject<HTMLElement | null>;
  captioned: boolean;
  hasPause: boolean;
  /** The visitor has put the caption away. */
  bare: boolean;
  setBare(bare: boolean): void;
}

export function Stage(props: Props): ReactNode {
  const { choices, change, background, host, captioned, hasPause, bare, setBare } = props;
  const { name, summary, maxTime } = sceneNamed(choices.scene);
  const { paused } = choices.given;
  const stats = useStats(background, choices);

  /** The moment joins the choices, if it can be replayed. Rounding it down would go back in time. */
  async function pause(): Promise<void> {
    background!.pause();
    const { time } = await background!.stats();
    change({ paused: true, time: time < maxTime ? Math.ceil(time * 100) / 100 : null });
  }

  return (
    <section className="stage" ref={host} aria-label="Live scene">
      <div className="readouts" hidden={!captioned}>
        <Pulse stats={stats} />
        <Features stats={stats} />
      </div>
      <div className={isOnLight(choices) ? 'caption on-light' : 'caption'} hidden={!captioned}>
        <h2>{title(name)}</h2>
        <p>{summary}</p>
      </div>
      <div className="tools">
        <Button className="button" onPress={() => change({ seed: newSeed(), time: null })}>
          <Dices />
          <span>New seed</span>
        </Button>
        <Button
          className="icon"
          aria-label={bare ? 'Show the caption' : 'Hide the caption'}
          onPress={() => setBare(!bare)}
        >
          {bare ? <Eye /> : <EyeOff />}
        </Button>
        {hasPause && (
          <Button
            className="icon"
            aria-label={paused ? 'Play' : 'Pause'}
            onPress={paused ? () => change({ paused: null, time: null }) : pause}
          >
            {paused ? <Play /> : <Pause />}
          </Button>
        )}
      </div>
    </section>
  );
}
