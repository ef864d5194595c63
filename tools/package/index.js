// Writes lib/, the npm package's own files, from the sources and a finished dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';
import { writeDeclarations } from './declarations.js';
import { bundleEntries } from './entries.js';

export async function buildPackage(catalog) {
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  await bundleEntries(catalog);
  writeDeclarations();
}
