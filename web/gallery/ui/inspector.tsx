// The panel beside the stage: the palette, presets, a control for every option, and the statistics.
import { type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { Background } from '../../mount/types.ts';
import type { Choices } from '../../options/catalog.ts';
import {
  colorNames,
  commonOptions,
  CUT_OUT,
  ENGINE,
  FINISH,
  lookOptions,
  MOTION,
  type Option,
  PALETTE,
  sceneNamed,
  withoutFinish,
} from '../catalog.ts';
import { untuned, valuesOf } from '../choices.ts';
import { Control } from './controls/control.tsx';
import { PresetPicker } from './pickers.tsx';
import { Statistics } from './statistics.tsx';
import type { Change } from './use-link.ts';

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
  background: Background | undefined;
}

export function Inspector({ choices, change, background }: Props): ReactNode {
  const { scene, given } = choices;
  const values = valuesOf(choices);
  const look = lookOptions(scene);
  const colors = look.filter(({ kind }) => kind === 'color');
  const others = withoutFinish(look).filter(({ kind }) => kind !== 'color');
  const max = Math.min(SCRUB_SECONDS, sceneNamed(scene).maxTime);
  const moment = given.paused ? commonOptions('time').map((time) => ({ ...time, max })) : [];

  /** A new palette would not show under colours that were tuned before it. */
  const changePalette: Change = (changes) => {
    change({ ...Object.fromEntries(colorNames(scene).map((name) => [name, null])), ...changes });
  };

  function controls(options: Option[], onChange = change): ReactNode {
    return options.map((option) => (
      <Control
        key={`${scene} ${option.name}`}
        {...{ scene, option, change: onChange }}
        value={values[option.name]}
        isChanged={option.name in given && option.name !== 'seed'}
      />
    ));
  }

  const reset = look.some(({ name }) => name in given) && (
    <Button className="link" onPress={() => change(untuned(scene))}>
      Undo tuning
    </Button>
  );
  return (
    <section className="inspector" aria-label="Options">
      <div className="groups">
        <Group name="Palette">
          {controls(PALETTE, changePalette)}
          {controls(colors)}
        </Group>
        <Group name="Presets" action={reset}>
          <PresetPicker {...{ choices, change }} />
        </Group>
        <Group name="Scene">{controls([...commonOptions('seed'), ...others])}</Group>
        <Group name="Finish">{controls(FINISH)}</Group>
        <Group name="Cut-out">{controls(CUT_OUT)}</Group>
        <Group name="Motion">{controls([...moment, ...MOTION])}</Group>
        <Group name="Engine">{controls(ENGINE)}</Group>
        <Group name="Statistics">
          <Statistics {...{ background, scene }} />
        </Group>
      </div>
      <p className="hint">
        Point at an option to read what it does. The address keeps every change.
      </p>
    </section>
  );
}
