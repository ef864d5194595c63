// Options with every scene's table at hand, for programs that deal in all scenes at once.
import { SCENES } from '../generated/summaries.ts';
import { ALL_TABLES } from '../generated/tables.ts';
import { check, specsOf, TABLES } from './choices.ts';
import { type Choices, enqueue, type Refuse } from './pending.ts';
import type { SceneTable } from './spec.ts';

Object.assign(TABLES, ALL_TABLES);

export * from './choices.ts';
export * from './pending.ts';
export { SCENES };

/** Lays changes over earlier choices. A bad one is passed to `refuse` and left out. */
export function merge(
  old: Choices | undefined,
  changes: object | undefined,
  refuse: Refuse,
): Choices {
  return check(enqueue(old, changes, refuse), refuse);
}

export function tableOf(scene: string): SceneTable {
  return TABLES[scene]!;
}

/** The name of every option of every scene. */
export function allOptionNames(): string[] {
  return ['scene', ...new Set(Object.keys(SCENES).flatMap((scene) => Object.keys(specsOf(scene))))];
}
