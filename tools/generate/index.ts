// Writes all that is derived from the option tables: web/generated/ and docs/options/.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';
import { writeReference } from './reference.ts';
import { writeTables } from './tables.ts';
import { writeTypes } from './types.ts';

function writeStills({ scenes }) {
  const names = scenes
    .map((scene) => scene.name)
    .filter((name) => existsSync(join(root, 'web/fallback/stills', `${name}.ts`)));
  const imports = names.map((name, index) => {
    return `import { still as still${index} } from '../fallback/stills/${name}.ts';\n`;
  });
  const entries = names.map((name, index) => `'${name}': still${index}`);
  return `import type { Still } from '../fallback/still.ts';
${imports.join('')}
export const STILLS: Record<string, Still> = { ${entries.join(', ')} };
`;
}

export function writeFolder(folder, files) {
  rmSync(join(root, folder), { recursive: true, force: true });
  mkdirSync(join(root, folder), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, folder, name), text);
}

export function generate(catalog) {
  writeFolder('web/generated', {
    'catalog.json': JSON.stringify(catalog, null, 2),
    'options.ts': writeTypes(catalog),
    'stills.ts': writeStills(catalog),
    'tables.ts': writeTables(catalog),
  });
  writeFolder('docs/options', writeReference(catalog));
}
