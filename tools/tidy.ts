// Runs clang-tidy on each C++ file once, with the flags of the build that compiles it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { clangTools, setUp } from './setup.ts';
import { capture, fail, root, run } from './shell.ts';
import { sources } from './sources.ts';

interface Compilation {
  file: string;
  command: string;
}

const DATABASE = 'compile_commands.json';

function compilationsIn(folder: string, adapt: (command: string) => string): Compilation[] {
  const entries: Compilation[] = JSON.parse(readFileSync(join(root, folder, DATABASE), 'utf8'));
  return entries.map((entry) => ({ ...entry, command: adapt(entry.command) }));
}

/** Needs the `build` and `native` stages to have run. */
export function tidy(): void {
  const { prefix, env } = clangTools();
  // What em++ adds for itself: the target and the sysroot.
  const hidden = capture('em++', ['--cflags'], { env: setUp().env }).trim();
  const compilations = [
    ...compilationsIn('build/address-undefined', (command) => {
      return `${command.replace(/^\S+/, join(prefix, 'bin/clang++'))} -Wno-unknown-warning-option -Wno-ignored-gch`;
    }),
    ...compilationsIn('build/wasm', (command) => {
      // One version of clang cannot read another's precompiled header.
      return `${command.replace(/-Xclang -include-pch -Xclang \S+/, '')} ${hidden}`;
    }),
  ];
  const chosen = sources('*.cpp').map((path) => {
    const entry = compilations.find(({ file }) => relative(root, file) === path);
    return entry ?? fail(`${path} is in no build`);
  });
  const folder = join(root, 'build/tidy');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, DATABASE), JSON.stringify(chosen));
  run('run-clang-tidy', ['-p', folder, '-quiet'], { env });
}
