// The panel beside the stage: the palette, presets, a control for every option, and the statistics.
import { type ReactNode, useRef } from 'react';
import { Button } from 'react-aria-components';
import { isChannel } from '../../options/channels.ts';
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
import { demandOf, isStill, untuned, valuesOf } from '../choices.ts';
import type { Refused } from '../state.ts';
import { isHeldBack, type Work } from '../work.ts';
import { Control } from './controls/control.tsx';
import { PresetPicker } from './pickers.tsx';
import { Knobs } from './shader/knobs.tsx';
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
  work: Work;
  change: Change;
  dispatch: Dispatch;
  refused: Refused | undefined;
}

export function Inspector({ work, change, dispatch, refused }: Props): ReactNode {
  const { choices } = work;
  const { scene, given } = choices;
  const values = valuesOf(choices);
  const look = lookOptions(scene);
  const colors = look.filter(({ kind }) => kind === 'color');
  const others = withoutFinish(look).filter(({ kind }) => kind !== 'color' && kind !== 'custom');
  const max = Math.min(SCRUB_SECONDS, sceneNamed(scene).maxTime);
  const moment = isStill(choices) ? commonOptions('time').map((time) => ({ ...time, max })) : [];

  const panel = useRef<HTMLElement>(null);

  function controls(options: Option[]): ReactNode {
    return options.map((option) => (
      <Control
        key={`${scene} ${option.name}`}
        option={option}
        demand={(value) => demandOf(scene, option.name, value)}
        take={(value) => change({ [option.name]: value })}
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
        {scene === 'shader' && !isHeldBack(work) && (
          <Group name="Uniforms">
            <Knobs uniforms={`${given.uniforms ?? ''}`} change={change} />
          </Group>
        )}
        <Group name="Palette">
          {controls(PALETTE)}
          {controls(colors)}
        </Group>
        <Group name="Presets" action={reset}>
          <PresetPicker {...{ choices, dispatch }} />
        </Group>
        <Group name="Scene">
          {controls([
            ...commonOptions('seed'),
            ...others,
            ...look.filter(({ name }) => isChannel(name)),
          ])}
        </Group>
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
