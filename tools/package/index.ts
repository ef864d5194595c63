// Writes lib/, the npm package's own files, from the sources and a finished dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';
import { bundleCommand } from './command.ts';
import { writeDeclarations } from './declarations.ts';
import { bundleEntries } from './entries.ts';
import { writeNotices } from './notices.ts';

export async function buildPackage(catalog, toolchain) {
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  const inputs = await Promise.all([bundleEntries(catalog), bundleCommand(catalog)]);
  writeNotices(toolchain, ...inputs);
  writeDeclarations();
}
