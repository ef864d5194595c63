// The scenes with their options and presets, as the last build found them.
import { readFileSync } from 'node:fs';

const path = new URL('../web/generated/catalog.json', import.meta.url);
const catalog = JSON.parse(readFileSync(path, 'utf8'));
const only = process.env.BACKLIT_SCENES?.split(',');

export const { common } = catalog;
/** `BACKLIT_SCENES=anodize,lattice` narrows the tests that go through every scene. */
export const scenes = catalog.scenes.filter(({ name }) => !only || only.includes(name));
