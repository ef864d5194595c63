// The options of one background: what the site gave, checked, over the preset and the defaults.
import { COMMON, SCENES } from '../generated/tables.ts';
import { findName, nearMiss, oneOf, parse, refusal, toText } from './parse.ts';
import type { SceneTable, Spec, Values } from './spec.ts';

export interface Choices {
  scene: string;
  /** Only what the site gave, and only what passed. */
  given: Values;
}

export function tableOf(scene: string): SceneTable {
  return SCENES[scene]!;
}

/** Every option that a scene takes, the common ones included. */
export function specsOf(scene: string): Record<string, Spec> {
  const { options, presets, background, maxTime } = tableOf(scene);
  return {
    ...COMMON,
    preset: ['choice', undefined, Object.keys(presets)],
    time: ['number', undefined, 0, maxTime],
    background: ['color', background],
    ...options,
  };
}

/** The name of every option of every scene. */
export function allOptionNames(): string[] {
  return ['scene', ...new Set(Object.keys(SCENES).flatMap((scene) => Object.keys(specsOf(scene))))];
}

/**
 * Lays changes over earlier choices. A bad change is passed to `refuse` and left out.
 * Throws if that leaves no scene.
 */
export function merge(
  old: Choices | undefined,
  changes: object | undefined,
  refuse: (message: string) => void,
): Choices {
  const { scene: typedScene, ...rest } = (changes ?? {}) as Record<string, unknown>;
  const scenes = Object.keys(SCENES);
  const named = findName(toText(typedScene), scenes);
  const scene = named ?? old?.scene;
  const complaint = (): string => {
    return refusal('scene', typedScene, `it must be ${oneOf(toText(typedScene), scenes)}`);
  };
  if (!scene) throw new Error(`Backlit: ${complaint()}`);
  if (!named && typedScene !== undefined && typedScene !== null) refuse(complaint());

  const specs = specsOf(scene);
  const names = Object.keys(specs);
  const given = { ...old?.given };
  if (old && old.scene !== scene) {
    for (const name in tableOf(old.scene).options) delete given[name];
    delete given.preset;
    if (Number(given.time) > tableOf(scene).maxTime) delete given.time;
  }

  for (const [typed, value] of Object.entries(rest)) {
    const name = findName(typed, names);
    if (value === undefined || (value === null && !name)) continue;
    if (!name) {
      const meant = nearMiss(typed, names);
      const hint = meant ? `Did you mean ${meant}?` : `It takes ${names.join(', ')}.`;
      refuse(refusal(typed, value, `${scene} has no such option. ${hint}`));
    } else if (value === null) {
      delete given[name];
    } else {
      const result = parse(name, specs[name]!, value);
      if (typeof result === 'string') refuse(refusal(name, value, `it must be ${result}`));
      else given[name] = result[0];
    }
  }
  return { scene, given };
}

/** What `set` needs to go from one to the other. A list or a URL that is made anew is no change. */
export function changesBetween(
  old: Record<string, unknown>,
  next: Record<string, unknown>,
): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const name in { ...old, ...next }) {
    const value = next[name] ?? null;
    if (next.scene !== old.scene || `${value}` !== `${old[name] ?? null}`) changes[name] = value;
  }
  return changes;
}

export function newSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}

/** The value of every option. Colours that nobody chose suit a dark backdrop, or a light one. */
export function resolve({ scene, given }: Choices, onLight = false): Values {
  const values: Values = {};
  for (const [name, spec] of Object.entries(specsOf(scene))) {
    values[name] = (onLight && spec[0] === 'color' && spec[2]) || spec[1];
  }
  return { ...values, ...tableOf(scene).presets[given.preset as string], ...given };
}
