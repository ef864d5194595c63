// The folders of examples/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.ts';

export function exampleNames(): string[] {
  const entries = readdirSync(join(root, 'examples'), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** Its sources by name, without what running it has left there. */
export function exampleFiles(name: string): Record<string, Buffer> {
  const folder = join(root, 'examples', name);
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'package-lock.json')
    .map((entry) => entry.name);
  return Object.fromEntries(names.map((each) => [each, readFileSync(join(folder, each))]));
}
