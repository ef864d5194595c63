// What the command and the gallery know of this build: the module that web/page/built.d.ts declares.
import type { Plugin } from 'esbuild';
import { STATUS_CODES } from 'node:http';
import { PARTS } from '../bundle.ts';
import { read } from '../files.ts';
import { virtualModule } from './modules.ts';

export function builtModule(): Plugin {
  const errors = Object.entries(STATUS_CODES).filter(([status]) => Number(status) >= 400);
  return virtualModule(
    'built',
    `export const VERSION = '${JSON.parse(read('package.json')).version}';
export const PARTS = ${JSON.stringify(Object.keys(PARTS))};
export const FILE_NAMES = ${read('build/dist/names.json')};
export const STATUS_NAMES = ${JSON.stringify(Object.fromEntries(errors))};`,
  );
}
