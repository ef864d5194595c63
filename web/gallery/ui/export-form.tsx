// The export dialog's settings, and the work that they start.
import { type FormEvent, type ReactNode, use } from 'react';
import { Button, ProgressBar } from 'react-aria-components';
import type { Size } from '../../engine/protocol.ts';
import type { Background, Stats } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';
import { sceneNamed } from '../catalog.ts';
import { valuesOf } from '../choices.ts';
import { type FormatName, FORMATS, pixelsFor } from '../formats.ts';
import { groundOf } from '../ground.ts';
import { takePng } from '../png.ts';
import { remembers } from '../recording.ts';
import { timelineOf } from '../timeline.ts';
import { Caution, Entry, Failure, SaveButton, Segments, Toggle } from './form-parts.tsx';
import { StageStats } from './use-background.ts';
import type { Job, Work } from './use-job.ts';

const MIN_SECONDS = 0.1;

export interface Subject {
  choices: Choices;
  background: Background | undefined;
  /** Why the stage's picture cannot be made again from its options, if it cannot. */
  drift?: string;
}

/** Numbers are as they were typed. What is absent is as the format or the stage has it. */
export interface Settings {
  format: FormatName;
  sizes: Partial<Record<FormatName, string[]>>;
  rates: Partial<Record<FormatName, number>>;
  seconds: string;
  loops: boolean;
  transparent?: boolean;
}

interface Props extends Subject {
  settings: Settings;
  change(changes: Partial<Settings>): void;
  job: Job;
}

function aboutTransparency(format: FormatName, isSeeThrough: boolean, isOn: boolean): string {
  if (!FORMATS[format].keepsTransparency) {
    return `${format} cannot keep transparency. PNG and WebM can.`;
  }
  if (!isOn) return 'Every pixel is opaque.';
  const what = isSeeThrough ? 'See-through where the stage is.' : 'The background is left out.';
  return format === 'WebM' ? `${what} Not every player shows that.` : what;
}

export function ExportForm(props: Props): ReactNode {
  const { choices, background, drift, settings, change, job } = props;
  const { format, seconds, loops } = settings;
  const { about, sizes, maxSide, keepsTransparency, motion } = FORMATS[format];
  const [width = '', height = ''] = settings.sizes[format] ?? Object.values(sizes)[0]!.map(String);
  const setSize = (size: string[]) => change({ sizes: { ...settings.sizes, [format]: size } });
  const wanted: Size = [+width, +height];
  const pixels = pixelsFor(format, wanted);
  const fps = settings.rates[format] ?? motion?.usualRate ?? 1;
  const { isSeeThrough } = groundOf(choices);
  const transparent = keepsTransparency && (settings.transparent ?? isSeeThrough);
  const speed = valuesOf(choices).speed as number;
  const { maxTime } = sceneNamed(choices.scene);
  const timelineFrom = (start: number) => {
    return timelineOf({ start, seconds: +seconds, fps, loops }, speed, maxTime);
  };
  const stats = use(StageStats);
  const isBusy = job.share !== undefined;

  /** How a recording would differ from what the stage shows. */
  function difference({ time }: Stats): string | undefined {
    if (remembers(choices)) {
      return 'This will differ from the stage: a shader that builds on its own frames starts afresh.';
    }
    const { first = time } = timelineFrom(time) ?? {};
    const moved = `This will differ from the stage: it starts ${+first.toFixed(2)} s into the scene`;
    if (first < time) return `${moved}, which can be replayed only up to ${maxTime} s.`;
    if (first > time) return `${moved}, since a loop ends on what comes before its start.`;
    return speed ? drift : 'Speed is 0, so every frame is the same.';
  }

  async function record(...[progress, signal]: Parameters<Work>): Promise<Blob> {
    if (format === 'PNG') return takePng(background!, choices, pixels, transparent);
    const timeline = timelineFrom((await background!.stats()).time);
    if (!timeline) {
      throw new Error(
        `This scene can be recorded for ${maxTime} s. Lower the length or the speed.`,
      );
    }
    const recording = { choices, pixels, timeline, fps, transparent, progress, signal };
    return format === 'GIF'
      ? (await import('../gif.ts')).recordGif(recording)
      : (await import('../video.ts')).recordVideo(recording, format);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    job.start(async (progress, signal) => {
      const blob = await record(progress, signal);
      const name = `${choices.scene}-${pixels.join('x')}.${format.toLowerCase()}`;
      return new File([blob], name, { type: blob.type });
    });
  }

  const side = { type: 'number', required: true, min: 1, max: maxSide };
  return (
    <form onSubmit={submit}>
      <fieldset disabled={isBusy}>
        <Segments
          label="Format"
          names={Object.keys(FORMATS) as FormatName[]}
          chosen={format}
          choose={(format) => change({ format })}
        />
        <p className="note">{about}</p>
        <Segments
          label="Size"
          names={Object.keys(sizes)}
          chosen={Object.keys(sizes).find((name) => `${sizes[name]}` === `${wanted}`)}
          choose={(name) => setSize(sizes[name]!.map(String))}
        />
        <div className="pair">
          <Entry label="Width" {...side} value={width} set={(next) => setSize([next, height])} />
          <Entry label="Height" {...side} value={height} set={(next) => setSize([width, next])} />
        </div>
        {motion && (
          <>
            <div className="pair">
              <Entry
                label="Seconds"
                {...{ ...side, min: MIN_SECONDS, max: motion.maxSeconds, step: 'any' }}
                value={seconds}
                set={(seconds) => change({ seconds })}
              />
              <div className="amount">
                <span aria-hidden>Frames a second</span>
                <Segments
                  label="Frames a second"
                  names={motion.rates.map(String)}
                  chosen={`${fps}`}
                  choose={(rate) => change({ rates: { ...settings.rates, [format]: +rate } })}
                />
              </div>
            </div>
            <Toggle
              label="Seamless loop"
              about="The end fades into what leads up to the start."
              isOn={loops}
              set={(loops) => change({ loops })}
            />
          </>
        )}
        <Toggle
          label="Transparent"
          about={aboutTransparency(format, isSeeThrough, transparent)}
          isOn={transparent}
          isDisabled={!keepsTransparency}
          set={(transparent) => change({ transparent })}
        />
      </fieldset>
      <Caution>
        {`${pixels}` !== `${wanted}` && `${format} needs even sides, so it is ${pixels.join('x')}.`}
      </Caution>
      <Caution>{motion && stats && difference(stats)}</Caution>
      <div className="finish">
        <SaveButton job={job}>{isBusy ? 'Drawing…' : `Save ${format}`}</SaveButton>
      </div>
      <Failure job={job} />
      {isBusy && (
        <div className="finish">
          <ProgressBar
            className="progress"
            aria-label="Drawing"
            value={job.share! * 100}
            isIndeterminate={!job.share}
          >
            <span style={{ scale: `${job.share} 1` }} />
          </ProgressBar>
          <Button className="button" onPress={job.cancel}>
            Cancel
          </Button>
        </div>
      )}
    </form>
  );
}
