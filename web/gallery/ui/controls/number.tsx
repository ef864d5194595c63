// A number: a slider over round values, and a field for any other.
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Slider, SliderFill, SliderThumb, SliderTrack } from 'react-aria-components';
import { nearestStop, stopsOf } from '../../stops.ts';
import type { FieldProps } from './field.ts';
import { WordsField } from './words.tsx';

export function NumberField(props: FieldProps): ReactNode {
  const { option, value, aria, submit } = props;
  const stops = useMemo(() => stopsOf(option), [option]);
  const input = useRef<HTMLInputElement>(null);
  const isSet = typeof value === 'number';

  // The slider counts stops, which would mean nothing if read aloud.
  useEffect(() => {
    input.current!.ariaValueText = isSet ? `${value} ${option.unit ?? ''}`.trim() : 'auto';
  });

  return (
    <>
      <Slider
        className={isSet ? 'slider' : 'slider auto'}
        aria-label={aria['aria-label']}
        maxValue={stops.length - 1}
        value={isSet ? nearestStop(stops, value) : stops.length >> 1}
        onChange={(index) => submit(stops[index]!)}
      >
        <SliderTrack className="track">
          <SliderFill className="fill" offset={nearestStop(stops, 0)} />
          <SliderThumb className="thumb" inputRef={input} />
        </SliderTrack>
      </Slider>
      <WordsField {...props} aria={{ ...aria, 'aria-label': `${aria['aria-label']} value` }} />
    </>
  );
}
