// Writes all that is derived from the option tables: web/generated/ and docs/options/.
import { writeFolder } from '../files.ts';
import type { Catalog } from '../../web/options/described.ts';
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
