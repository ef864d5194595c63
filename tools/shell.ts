// Paths and child processes, for the other tools. Needs nothing but Node.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const root = join(import.meta.dirname, '../');

/** Progress goes to stderr, so that `npm pack --json` and the like keep a clean stdout. */
export function say(message: string): void {
  console.error(`backlit: ${message}`);
}

export function fail(message: string): never {
  say(message);
  process.exit(1);
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(names: string[], otherFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program in the project's root and returns what it piped. Its failure ends this process. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    ...options,
    encoding: 'utf8',
  });
  if (result.status !== 0) {
    const output = result.error?.message ?? result.stdout ?? '';
    fail(`this command failed: ${[program, ...args].join(' ').slice(0, 300)}\n${output}`);
  }
  return result.stdout;
}

/** Like `run`, but returns the standard output instead of showing it. */
export function capture(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  return run(program, args, { stdio: ['ignore', 'pipe', 2], ...options });
}
