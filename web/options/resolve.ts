// Resolves a background's options, in its host as that is now, to what the engine is sent.
import type { Rgba, Value } from '../engine/protocol.ts';
import { resolve, TABLES } from './choices.ts';
import { isLight, toRgba } from './color.ts';
import { refusal } from './messages.ts';
import type { Choices } from './pending.ts';
import type { Parsed, SceneTable, Spec, Values } from './spec.ts';

export interface ColorReader {
  /** The colour as it is in the host now, or nothing if it is none, as a variable may not be. */
  read(name: string, color: string): Rgba | undefined;
  /** The opaque colour that shows where the scene draws nothing. */
  backdrop(background: Rgba): Rgba;
}

export interface Resolved {
  scene: string;
  table: SceneTable;
  options: Values;
  background: Rgba;
  backdrop: Rgba;
  onLight: boolean;
  /** The scene's colour options, in their order. */
  colors: Rgba[];
  /** The scene's options by name, as C++ takes them. Images travel as pictures instead. */
  values: Record<string, Value>;
  /** A scene's own page code tells the engine here what the values do not. It never rejects. */
  prepare?(): Promise<void>;
}

function toNumber(spec: Spec, value: Parsed | undefined): number {
  if (value === 'auto') return NaN;
  if (spec[0] === 'choice') return spec[2].indexOf(value as string);
  if (spec[0] !== 'list') return Number(value);
  return (value as string[]).reduce((bits, choice) => bits | (1 << spec[2].indexOf(choice)), 0);
}

export function resolveInHost(
  choices: Choices,
  darkText: boolean,
  reader: ColorReader,
  refuse: (message: string) => void,
): Resolved {
  const table = TABLES[choices.scene]!;
  let options = resolve(choices, false, darkText);
  function readColor(name: string, onLight?: boolean): Rgba {
    const wanted = options[name] as string;
    const color = reader.read(name, wanted);
    if (color) return color;
    refuse(refusal(name, wanted, 'that variable does not hold a CSS color here'));
    const given = { ...choices.given };
    delete given[name];
    return toRgba(resolve({ ...choices, given }, onLight, darkText)[name] as string);
  }

  const background = readColor('background');
  const backdrop = reader.backdrop(background);
  const onLight = isLight(backdrop)!;
  if (onLight) options = resolve(choices, onLight, darkText);
  const values: Record<string, Value> = {};
  for (const [name, spec] of Object.entries(table.options)) {
    if (spec[0] === 'color') values[name] = readColor(name, onLight);
    else if (spec[0] === 'text') values[name] = options[name] as string;
    else if (!/image|custom/.test(spec[0])) values[name] = toNumber(spec, options[name]);
  }
  const colors = Object.values(values).filter((value) => Array.isArray(value));
  Object.assign(values, table.ramp);
  return { scene: choices.scene, table, options, background, backdrop, onLight, colors, values };
}
