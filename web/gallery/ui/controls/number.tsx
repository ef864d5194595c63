// A number: a slider over round values, and a field for any other.
import { type MouseEvent, type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { Slider, SliderFill, SliderThumb, SliderTrack } from 'react-aria-components';
import type { Option } from '../../catalog.ts';
import { fineStep, nearestStop, stopsOf } from '../../stops.ts';
import { type LiveStats, StageStats } from '../use-background.ts';
import type { FieldProps } from './field.ts';
import { WordsField } from './words.tsx';

/** About what `auto` comes to, for options of which the statistics say nothing. */
const USUAL: Record<string, number> = {
  effectSize: 8,
  fontWeight: 900,
  hearts: 1,
  linkDistance: 150,
  pitch: 12,
  shadowSize: 2048,
  shapeSize: 50,
};

/** What an option that is not set comes to on the stage, so that a step from there is a small one. */
function standing({ name, unit = '' }: Option, stats: LiveStats | undefined): number | undefined {
  const facts: Record<string, unknown> = { ...stats, ...stats?.details };
  const found = [facts[name], facts[unit], name === 'count' && facts.particles, USUAL[name]];
  return found.find((fact) => typeof fact === 'number');
}

export function NumberField(props: FieldProps): ReactNode {
  const { option, value, aria, submit } = props;
  const round = useMemo(
    () =>
      stopsOf({
        ...option,
        initial: (option.initial === 'auto' && USUAL[option.name]) || option.initial,
      }),
    [option],
  );
  const input = useRef<HTMLInputElement>(null);
  const isSet = typeof value === 'number';
  const now = isSet ? value : (standing(option, use(StageStats)) ?? round[round.length >> 1]!);
  const [min, max] = [round[0]!, round.at(-1)!];
  const isBetween = now > min && now < max && !round.includes(now);
  const stops = isBetween ? [...round, now].sort((first, second) => first - second) : round;

  // The slider counts stops, which would mean nothing if read aloud.
  useEffect(() => {
    input.current!.ariaValueText = isSet ? `${value} ${option.unit ?? ''}`.trim() : 'auto';
  });

  function step(text: string, steps: number): void {
    const from = Number.isFinite(parseFloat(text)) ? parseFloat(text) : now;
    const to = +(from + steps * fineStep(option, round, from)).toPrecision(10);
    submit(Math.min(Math.max(to, min), Math.max(max, from)));
  }

  /** A finger passes through the track, so that it can scroll the panel. A tap lands here. */
  function tap({ target, currentTarget, clientX }: MouseEvent): void {
    if (target !== currentTarget) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    submit(round[Math.round(share * (round.length - 1))]!);
  }

  return (
    <>
      <Slider
        className={isSet ? 'slider' : 'slider auto'}
        aria-label={aria['aria-label']}
        maxValue={stops.length - 1}
        value={nearestStop(stops, now)}
        onChange={(index) => submit(stops[index]!)}
        onClick={tap}
      >
        <SliderTrack className="track">
          <SliderFill className="fill" offset={nearestStop(stops, 0)} />
          <SliderThumb className="thumb" inputRef={input} />
        </SliderTrack>
      </Slider>
      <WordsField
        {...props}
        step={step}
        aria={{ ...aria, 'aria-label': `${aria['aria-label']} value` }}
      />
    </>
  );
}
