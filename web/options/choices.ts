// The options of one background: what the site gave, checked, over the preset and the defaults.
// Common options are checked at once, and a scene's own when its table has come.
import { COMMON, SCENES } from '../generated/summaries.ts';
import { refusal, toText } from './messages.ts';
import { findName, nearMiss, oneOf } from './names.ts';
import { parse } from './parse.ts';
import type { SceneTable, Spec, Values } from './spec.ts';

/** One option as it was given. An attribute may not be meant for us at all. */
type Entry = [name: string, value: unknown, isAttribute: boolean];
type Refuse = (message: string) => void;

export interface Choices {
  scene: string;
  /** Only what the site gave, and only what passed. */
  given: Values;
  /** What waits for the scene's table, in order. */
  unchecked?: Entry[];
}

/** The tables that have come so far. */
export const TABLES: Record<string, SceneTable> = {};

function commonSpecsOf(scene: string): Record<string, Spec> {
  const { presets, background, maxTime } = SCENES[scene]!;
  return {
    ...COMMON,
    preset: ['choice', undefined, Object.keys(presets)],
    time: ['number', undefined, 0, maxTime],
    background: ['color', background],
  };
}

/** Every option that a scene is known to take, the common ones included. */
export function specsOf(scene: string): Record<string, Spec> {
  return { ...commonSpecsOf(scene), ...TABLES[scene]?.options };
}

/** Checks the entries that wait, as far as the tables allow. A bad one is passed to `refuse`. */
export function check(
  { scene, given: old, unchecked: entries = [] }: Choices,
  refuse: Refuse,
): Choices {
  const table = TABLES[scene];
  const specs = specsOf(scene);
  const names = Object.keys(specs);
  const given = { ...old };
  const unchecked: Entry[] = [];

  for (const entry of entries) {
    const [typed, value, isAttribute] = entry;
    const name = findName(typed, names);
    if (value === undefined) continue;
    if (name && value === null) {
      delete given[name];
    } else if (name) {
      const result = parse(name, specs[name]!, value);
      if (typeof result === 'string') refuse(refusal(name, value, `it must be ${result}`));
      else given[name] = result[0];
    } else if (!table) {
      // A page may call `set` without end, so a name keeps only its first value and its last.
      const [, middle] = unchecked.filter(([other]) => other === typed);
      if (middle) unchecked.splice(unchecked.indexOf(middle), 1);
      unchecked.push(entry);
    } else if (value !== null) {
      const meant = nearMiss(typed, names);
      if (isAttribute && !meant && !findName(typed, table.foreign)) continue;
      const hint = meant ? `Did you mean ${meant}?` : `It takes ${names.join(', ')}.`;
      refuse(refusal(typed, value, `${scene} has no such option. ${hint}`));
    }
  }
  return { scene, given, unchecked };
}

/** What another scene keeps: the common options that suit it. */
function carriedTo(scene: string, { given }: Choices): Choices {
  const specs = commonSpecsOf(scene);
  const kept = Object.entries(given).filter(([name, value]) => {
    return (
      name in specs && name !== 'preset' && !(name === 'time' && +value! > SCENES[scene]!.maxTime)
    );
  });
  return { scene, given: Object.fromEntries(kept) };
}

/**
 * Lays changes over earlier choices. A bad change is passed to `refuse` and left out.
 * Throws if that leaves no scene.
 */
export function merge(
  old: Choices | undefined,
  changes: object | undefined,
  refuse: Refuse,
  areAttributes = false,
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

  const base = old && old.scene !== scene ? carriedTo(scene, old) : old;
  const entries = Object.entries(rest).map((entry): Entry => [...entry, areAttributes]);
  return check(
    { scene, given: {}, ...base, unchecked: [...(base?.unchecked ?? []), ...entries] },
    refuse,
  );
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
  values.background = SCENES[scene]!.presets[preset] || (darkText ? '#fff' : values.background);
  return { ...values, ...TABLES[scene]?.presets[preset], ...given };
}
