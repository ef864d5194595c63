// Writes lib/, the npm package's own files, from the sources and a finished dist/.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '../../web/options/described.ts';
import { root } from '../shell.ts';
import { bundleCommand } from './command.ts';
import { writeDeclarations } from './declarations.ts';
import { bundleEntries } from './entries.ts';
import { writeNotices } from './notices.ts';

/** `hashes` are those of the files in dist/, and `prefix` is the toolchain's folder. */
export async function buildPackage(
  catalog: Catalog,
  hashes: Record<string, string>,
  prefix: string,
): Promise<void> {
  rmSync(join(root, 'lib'), { recursive: true, force: true });
  const inputs = await Promise.all([
    bundleEntries(catalog, hashes),
    bundleCommand(catalog, hashes),
  ]);
  writeNotices(prefix, ...inputs);
  writeDeclarations();
}
