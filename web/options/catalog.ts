// Options with every scene's table at hand, for programs that deal in all scenes at once.
import { SCENES } from '../generated/summaries.ts';
import { ALL_TABLES } from '../generated/tables.ts';
import { specsOf, TABLES } from './choices.ts';
import type { SceneTable } from './spec.ts';

Object.assign(TABLES, ALL_TABLES);

export * from './choices.ts';
export { SCENES };

export function tableOf(scene: string): SceneTable {
  return TABLES[scene]!;
}

/** The name of every option of every scene. */
export function allOptionNames(): string[] {
  return ['scene', ...new Set(Object.keys(SCENES).flatMap((scene) => Object.keys(specsOf(scene))))];
}
