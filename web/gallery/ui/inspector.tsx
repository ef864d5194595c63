// The panel beside the stage: the palette, presets, a control for every option, and the statistics.
import { type ReactNode, useRef } from 'react';
import { Button } from 'react-aria-components';
import type { Choices } from '../../options/catalog.ts';
import {
  commonOptions,
  CUT_OUT,
  ENGINE,
  FINISH,
  lookOptions,
  MOTION,
  type Option,
  PALETTE,
  sceneNamed,
  tuningOptions,
  withoutFinish,
} from '../catalog.ts';
import { isStill, untuned, valuesOf } from '../choices.ts';
import type { Refused } from '../state.ts';
import { Control } from './controls/control.tsx';
import { PresetPicker } from './pickers.tsx';
import { Statistics } from './statistics.tsx';
import type { Change, Dispatch } from './use-gallery.ts';

/** How far the slider of a still goes. A later time can be typed. */
const SCRUB_SECONDS = 60;

function Group(props: { name: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="group">
      <div className="heading">
        <h2>{props.name}</h2>
        {props.action}
      </div>
      {props.children}
    </div>
  );
}

interface Props {
  choices: Choices;
  change: Change;
  dispatch: Dispatch;
  refused: Refused | undefined;
}

export function Inspector({ choices, change, dispatch, refused }: Props): ReactNode {
  const { scene, given } = choices;
  const values = valuesOf(choices);
  const look = lookOptions(scene);
  const colors = look.filter(({ kind }) => kind === 'color');
  const others = withoutFinish(look).filter(({ kind }) => kind !== 'color');
  const max = Math.min(SCRUB_SECONDS, sceneNamed(scene).maxTime);
  const moment = isStill(choices) ? commonOptions('time').map((time) => ({ ...time, max })) : [];

  const panel = useRef<HTMLElement>(null);

  function controls(options: Option[]): ReactNode {
    return options.map((option) => (
      <Control
        key={`${scene} ${option.name}`}
        {...{ scene, option, change }}
        refused={refused?.name === option.name ? refused : undefined}
        value={values[option.name]}
        isChanged={option.name in given && option.name !== 'seed'}
      />
    ));
  }

  function untune(): void {
    panel.current!.querySelector<HTMLElement>('.presets [data-selected]')!.focus();
    change(untuned(scene));
  }

  const reset = tuningOptions(scene).some(({ name }) => name in given) && (
    <Button className="link" onPress={untune}>
      Reset tuning
    </Button>
  );
  return (
    <section className="inspector" aria-label="Options" ref={panel}>
      <div className="groups">
        <Group name="Palette">
          {controls(PALETTE)}
          {controls(colors)}
        </Group>
        <Group name="Presets" action={reset}>
          <PresetPicker {...{ choices, dispatch }} />
        </Group>
        <Group name="Scene">{controls([...commonOptions('seed'), ...others])}</Group>
        <Group name="Finish">{controls(FINISH)}</Group>
        <Group name="Cut-out">{controls(CUT_OUT)}</Group>
        <Group name="Motion">{controls([...MOTION, ...moment])}</Group>
        <Group name="Engine">{controls(ENGINE)}</Group>
        <Group name="Statistics">
          <Statistics />
        </Group>
      </div>
      <p className="hint">
        Point at an option to read what it does. Each scene and preset keeps your tuning.
      </p>
    </section>
  );
}
