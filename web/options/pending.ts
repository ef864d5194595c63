// Options as the loader holds them. The rules that check them come with the stage and the scene, so
// until then they wait as they were given.
import { SCENES } from '../generated/summaries.ts';
import { refusal, toText } from './messages.ts';
import { findName, oneOf, simplify } from './names.ts';
import type { Values } from './spec.ts';

/** An attribute may not be meant for us at all, and what was given to another scene may not suit. */
export type Source = 'call' | 'attribute' | 'other scene';
export type Entry = [name: string, value: unknown, source: Source];
export type Refuse = (message: string) => void;

export interface Choices {
  scene: string;
  /** Only what the site gave, and only what passed. */
  given: Values;
  /** What waits to be checked, in order. */
  unchecked?: Entry[];
  /** Counts the times that the site has set `time`, since setting it again goes back there. */
  seeks?: number;
}

/** Adds changes to those that wait. A bad scene is passed to `refuse`, or thrown if it is the first. */
export function enqueue(
  old: Choices | undefined,
  changes: object | undefined,
  refuse: Refuse,
  source: Source = 'call',
): Choices {
  const { scene: typedScene, ...rest } = (changes ?? {}) as Record<string, unknown>;
  const scenes = Object.keys(SCENES);
  const named = findName(toText(typedScene ?? old?.scene), scenes);
  const scene = named ?? old?.scene;
  const complaint = (): string => {
    return refusal('scene', typedScene, `it must be ${oneOf(toText(typedScene), scenes)}`);
  };
  if (!scene) throw new Error(`Backlit: ${complaint()}`);
  if (!named) refuse(complaint());

  let { given = {}, unchecked = [] } = old ?? {};
  if (scene !== old?.scene) {
    unchecked = [...Object.entries(given), ...unchecked]
      .filter(([name]) => simplify(name) !== 'preset')
      .map(([name, value]) => [name, value, 'other scene']);
    given = {};
  }
  for (const [name, value] of Object.entries(rest)) {
    if (value === undefined) continue;
    // A page may call `set` without end, so a name keeps only its first value and its last.
    const [, middle] = unchecked.filter(([other]) => other === name);
    unchecked = [...unchecked.filter((entry) => entry !== middle), [name, value, source]];
  }
  return { ...old, scene, given, unchecked };
}

/** A common option's latest value as text, checked or not. Empty if it has none. */
export function peek({ given, unchecked }: Choices, name: string): string {
  const [, value = given[name]] = unchecked?.findLast(([typed]) => findName(typed, [name])) ?? [];
  return toText(value ?? '').replace(/^\[(object|function)]$/, '');
}

/** The `background` that stands if the site gave none: the preset's, or one that suits the text. */
export function defaultBackground(scene: string, preset: string, darkText: boolean): string {
  const [background, presets] = SCENES[scene]!;
  const own = preset && (presets[findName(preset, Object.keys(presets))!] ?? background);
  return own || (darkText ? '#fff' : background);
}

const textOf = (value: unknown): string =>
  `${value}${Object(value) === value && Object.entries(value!)}`;

/** What `set` needs to go from one to the other. A list, object or URL that is made anew is no change. */
export function changesBetween(
  old: Record<string, unknown>,
  next: Record<string, unknown>,
): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const name in { ...old, ...next }) {
    const value = next[name] ?? null;
    if (next.scene !== old.scene || textOf(value) !== textOf(old[name] ?? null))
      changes[name] = value;
  }
  return changes;
}

export function newSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}
