// All that a visitor has made: what is on the stage, and what they left in other scenes and presets.
import type { Choices } from '../options/catalog.ts';
import type { Values } from '../options/spec.ts';
import { colorNames, contentOptions, tuningOptions } from './catalog.ts';
import { change, type Changes, isStill, type Refuse, without } from './choices.ts';

export interface Work {
  choices: Choices;
  /** By scene: its preset, its seed, its moment and its content. */
  scenes: Record<string, Values>;
  /** By scene and preset. */
  tunings: Record<string, Values>;
  /** A shader that came in a link, and that the visitor has not agreed to run. */
  stranger?: string | undefined;
}

/** A scene with one of its presets. With `null` it has none, and left out, the one that it last had. */
export interface Look {
  scene: string;
  preset?: string | null;
}

const keyOf = (scene: string, preset: unknown): string => `${scene} ${preset ?? ''}`;
const tuningNames = (scene: string): string[] => tuningOptions(scene).map(({ name }) => name);

function sceneNames(scene: string): string[] {
  return ['preset', 'seed', 'time', ...contentOptions(scene).map(({ name }) => name)];
}

function only(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

export function lookOf({ scene, given }: Choices): Required<Look> {
  return { scene, preset: (given.preset as string | undefined) ?? null };
}

export function isHeldBack({ choices, stranger }: Work): boolean {
  return stranger !== undefined && choices.given.source === stranger;
}

/** The choices that may be drawn. Nothing of the gallery is given a stranger's shader but its editor. */
export function runnable(work: Work): Choices {
  const { scene, given } = work.choices;
  if (!isHeldBack(work)) return work.choices;
  return { scene, given: { ...without(given, ['source', 'uniforms']), paused: true } };
}

/** Puts away what is on the stage, and puts these there. */
export function withChoices(work: Work, choices: Choices): Work {
  const { scene, given } = work.choices;
  return {
    ...work,
    choices,
    scenes: { ...work.scenes, [scene]: only(given, sceneNames(scene)) },
    tunings: { ...work.tunings, [keyOf(scene, given.preset)]: only(given, tuningNames(scene)) },
  };
}

/** Goes to a look as it was left. The palette, the finish, the cut-out and the motion come along. */
export function withLook(work: Work, { scene, preset: wanted }: Look): Work {
  const from = work.choices;
  const kept = withChoices(work, from);
  const { seed, background } = from.given;
  const preset = wanted === undefined ? kept.scenes[scene]?.preset : wanted;
  const changes = {
    ...without(from.given, [...sceneNames(from.scene), ...tuningNames(from.scene)]),
    seed,
    ...kept.scenes[scene],
    ...kept.tunings[keyOf(scene, preset)],
    ...(scene !== from.scene && background && { background }),
    ...(!isStill(from) && { time: null }),
    scene,
    preset,
  };
  // What an earlier release put away may no longer be allowed.
  return { ...kept, choices: change(undefined, changes, () => {}) };
}

/** What must go so that these changes can be seen. */
function displaced(scene: string, changes: Changes): string[] {
  return [
    ...('colors' in changes ? colorNames(scene) : []),
    ...(changes.mask ? ['text'] : []),
    ...(changes.text ? ['mask'] : []),
  ];
}

export function withChanges(work: Work, changes: Changes, refuse: Refuse): Work {
  const { scene, given } = work.choices;
  const rest = { scene, given: without(given, displaced(scene, changes)) };
  const choices = change(rest, changes, refuse);
  if (!('background' in changes)) return { ...work, choices };
  // A background that was carried to other scenes leaves them too.
  const tunings = Object.entries(work.tunings).map(([key, tuning]) => {
    return [key, tuning.background === given.background ? without(tuning, ['background']) : tuning];
  });
  return { ...work, choices, tunings: Object.fromEntries(tunings) };
}
