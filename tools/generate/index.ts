// Writes all that is derived from the option tables: web/generated/ and docs/options/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';
import type { Catalog } from './catalog.ts';
import { writeEffectShaders } from './effects.ts';
import { writeAlbums } from './photos.ts';
import { writeReference } from './reference.ts';
import {
  writeAllTables,
  writeCommon,
  writeOptionNames,
  writeSummaries,
  writeTable,
} from './tables.ts';
import { writeTypes } from './types.ts';

export function writeFolder(folder: string, files: Record<string, string | Buffer>): void {
  rmSync(join(root, folder), { recursive: true, force: true });
  mkdirSync(join(root, folder), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, folder, name), text);
}

/** `bindings` is the wasm modules' types, as Embind wrote them. */
export function generate(catalog: Catalog, bindings: string): void {
  const tables = catalog.scenes.map((scene) => [`${scene.name}.options.ts`, writeTable(scene)]);
  writeFolder('web/generated', {
    'catalog.json': JSON.stringify(catalog, null, 2),
    'options.ts': writeTypes(catalog),
    'albums.ts': writeAlbums(catalog.scenes),
    'effects.ts': writeEffectShaders(),
    'common.ts': writeCommon(catalog),
    'names.ts': writeOptionNames(catalog),
    'summaries.ts': writeSummaries(catalog),
    'tables.ts': writeAllTables(catalog),
    'bindings.d.ts': bindings,
    ...Object.fromEntries(tables),
  });
  writeFolder('docs/options', writeReference(catalog));
}
