// The scenes with their options and presets, and the files of dist/, as the last build left them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from './generate/catalog.ts';
import { root } from './shell.ts';

const readJson = (path: string) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const catalog: Catalog = readJson('web/generated/catalog.json');
const only = process.env.BACKLIT_SCENES?.split(',');

export const { common } = catalog;
/** `BACKLIT_SCENES=anodize,lattice` narrows the tests that go through every scene. */
export const scenes = catalog.scenes.filter(({ name }) => !only || only.includes(name));

/** The path of a file from its name without the hash: `stage.js` is `dist/stage.1a2b3c4d.js`. */
export function distPath(name: string): string {
  return `dist/${readJson('build/dist/names.json')[name]}`;
}
