// A control for each uniform that the shader on the stage declares.
import { type ReactNode, use, useMemo } from 'react';
import { knobsOf } from '../../shader/uniforms.ts';
import { Control } from '../controls/control.tsx';
import { StageStats } from '../use-background.ts';
import type { Change } from '../use-gallery.ts';

export function Knobs({ uniforms, change }: { uniforms: string; change: Change }): ReactNode {
  const declared = JSON.stringify(use(StageStats)?.details.uniforms ?? {});
  const knobs = useMemo(() => knobsOf(JSON.parse(declared), uniforms), [declared, uniforms]);
  return (
    <>
      {knobs.map((knob) => (
        <Control
          key={`${knob.option.name} ${knob.option.kind}`}
          {...knob}
          take={(value) => change({ uniforms: knob.with(value) || null }, knob.option.name)}
        />
      ))}
      {!knobs.length && (
        <p className="note">
          Declare one to get a control here: <code>uniform float glow; // 0..2 = 1</code>
        </p>
      )}
    </>
  );
}
