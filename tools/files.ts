// Reading and writing files, by their paths from the project's root.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './shell.ts';

export function read(path: string, encoding: BufferEncoding = 'utf8'): string {
  return readFileSync(join(root, path), encoding);
}

export const readJson = (path: string) => JSON.parse(read(path));

export function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

/** The folder ends up with these files alone. */
export function writeFolder(folder: string, files: Record<string, string | Buffer>): void {
  rmSync(join(root, folder), { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
}
