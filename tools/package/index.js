// Writes lib/, the npm package's own files, from the sources and a finished dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';
import { bundleCommand } from './command.js';
import { writeDeclarations } from './declarations.js';
import { bundleEntries } from './entries.js';
import { writeNotices } from './notices.js';

export async function buildPackage(catalog, toolchain) {
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  const inputs = await Promise.all([bundleEntries(catalog), bundleCommand(catalog)]);
  writeNotices(toolchain, ...inputs);
  writeDeclarations();
}
