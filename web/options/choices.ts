// The options of one background: what the site gave, checked, over the preset and the defaults.
import { COMMON } from '../generated/common.ts';
import { SCENES } from '../generated/summaries.ts';
import { refusal } from './messages.ts';
import { findName, nearMiss } from './names.ts';
import { parse } from './parse.ts';
import { type Choices, defaultBackground, type Refuse } from './pending.ts';
import type { SceneTable, Spec, Values } from './spec.ts';

/** The tables that have come so far. */
export const TABLES: Record<string, SceneTable> = {};

/** Every option that a scene takes, the common ones included. */
export function specsOf(scene: string): Record<string, Spec> {
  const { options, presets, maxTime } = TABLES[scene]!;
  return {
    ...COMMON,
    preset: ['choice', undefined, Object.keys(presets)],
    time: ['number', undefined, 0, maxTime],
    background: ['color', SCENES[scene]![0]],
    ...options,
  };
}

/**
 * Checks what waits, once the scene's table has come. A bad option is passed to `refuse`, and an
 * attribute that may be another tool's to `doubt`.
 */
export function check(
  choices: Choices,
  refuse: Refuse,
  doubt?: (message: string, name: string) => void,
): Choices {
  const { scene, unchecked = [] } = choices;
  const table = TABLES[scene]!;
  const specs = specsOf(scene);
  const names = Object.keys(specs);
  const given = { ...choices.given };
  let { seeks = 0 } = choices;

  for (const [typed, value, source] of unchecked) {
    const name = findName(typed, names);
    const isCarried = source === 'other scene';
    if (isCarried && (!name || (name in table.options && !(name in COMMON)))) continue;
    const result = name && value !== null && parse(name, specs[name]!, value);
    if (!name) {
      const meant = nearMiss(typed, names);
      const tell = source === 'attribute' && !meant ? doubt : refuse;
      const hint = meant ? `Did you mean ${meant}?` : `It takes ${names.join(', ')}.`;
      if (value !== null)
        tell?.(refusal(typed, value, `${scene} has no such option. ${hint}`), typed);
    } else if (typeof result === 'string') {
      // A time may be too late for this scene alone.
      if (!isCarried || name !== 'time') refuse(refusal(name, value, `it must be ${result}`));
    } else {
      if (name === 'time' && (result || name in given)) seeks++;
      if (result) given[name] = result[0];
      else delete given[name];
    }
  }
  return { scene, given, seeks };
}

/**
 * The value of every known option. Colours that nobody chose suit a dark backdrop, or a light one,
 * and a background that nobody chose suits the text in front.
 */
export function resolve({ scene, given }: Choices, onLight = false, darkText = false): Values {
  const values: Values = {};
  for (const [name, spec] of Object.entries(specsOf(scene))) {
    values[name] = (onLight && spec[0] === 'color' && spec[2]) || spec[1];
  }
  const preset = given.preset as string;
  values.background = defaultBackground(scene, preset ?? '', darkText);
  const table = TABLES[scene]!;
  return { ...values, ...table.presets[preset], ...table.adapted[+onLight]![preset], ...given };
}
