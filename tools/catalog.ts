// The scenes with their options and presets, and the files of dist/, as the last build left them.
import { readJson } from './files.ts';
import type { Catalog } from '../web/options/described.ts';
import { fail } from './shell.ts';

const catalog: Catalog = readJson('web/generated/catalog.json');
const only = process.env.BACKLIT_SCENES?.split(',');

export const { common } = catalog;
/** `BACKLIT_SCENES=anodize,lattice` narrows the tests that go through every scene. */
export const scenes = catalog.scenes.filter(({ name }) => !only || only.includes(name));

/** The names on the command line, or else all that are `known`. */
export function namesAsked(known: string[]): string[] {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) fail(`there is no "${unknown}", only ${known.join(', ')}`);
  return asked.length ? asked : known;
}

/** The path of a file from its name without the hash: `stage.js` is `dist/stage.1a2b3.js`. */
export function distPath(name: string): string {
  return `dist/${readJson('build/dist/names.json')[name]}`;
}
