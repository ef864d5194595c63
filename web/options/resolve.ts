// Resolves a background's options, in its host as that is now, to what the engine is sent.
import type { Rgba, Value } from '../engine/protocol.ts';
import type { Choices } from './choices.ts';
import { refusal } from './parse.ts';
import type { Parsed, SceneTable, Spec, Values } from './spec.ts';
import { toRgba } from './color.ts';
import type { Colors } from '../observe/theme.ts';

export interface Look {
  options: Values;
  background: Rgba;
  onLight: boolean;
  /** The scene's colour options, in their order. */
  colors: Rgba[];
  /** The scene's options, as C++ takes them. */
  values: Value[];
}

function toNumber(spec: Spec, value: Parsed | undefined): number {
  if (value === 'auto') return NaN;
  if (spec[0] === 'choice') return spec[2].indexOf(value as string);
  if (spec[0] !== 'list') return Number(value);
  return (value as string[]).reduce((bits, choice) => bits | (1 << spec[2].indexOf(choice)), 0);
}

export function resolveLook(
  choices: Choices,
  table: SceneTable,
  resolve: (choices: Choices, onLight?: boolean) => Values,
  probes: Colors,
  refuse: (message: string) => void,
): Look {
  function readColor(name: string, onLight?: boolean): Rgba {
    const wanted = resolve(choices, onLight)[name] as string;
    const color = probes.read(name, wanted);
    if (color) return color;
    refuse(refusal(name, wanted, 'that variable does not hold a CSS color here'));
    const given = { ...choices.given };
    delete given[name];
    return toRgba(resolve({ ...choices, given }, onLight)[name] as string);
  }

  const background = readColor('background');
  const onLight = probes.onLight(background);
  const options = resolve(choices, onLight);
  const values = Object.entries(table.options).map(([name, spec]): Value => {
    if (spec[0] === 'color') return readColor(name, onLight);
    if (spec[0] === 'text') return options[name] as string;
    return spec[0] === 'image' ? null : toNumber(spec, options[name]);
  });
  return { options, background, onLight, colors: values.filter(Array.isArray) as Rgba[], values };
}
