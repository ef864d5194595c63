// Runs clang-tidy on every C++ file once, with the flags of the build that compiles it.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { writeFolder } from './generate/index.ts';
import { capture, fail, root, run } from './shell.ts';
import { sources } from './sources.ts';

/** Takes the folders of a native build and of the wasm build. */
export function tidy(env, native, wasm) {
  // What em++ adds for itself: the target and the sysroot.
  const hidden = capture('em++', ['--cflags'], { env }).trim();
  const commandsIn = (folder) => JSON.parse(readFileSync(join(folder, 'compile_commands.json')));
  const commands = [
    ...commandsIn(native),
    ...commandsIn(wasm).map((entry) => ({ ...entry, command: `${entry.command} ${hidden}` })),
  ];
  const chosen = sources('*.cpp').map((path) => {
    const entry = commands.find(({ file }) => relative(root, file) === path);
    return entry ?? fail(`${path} is in no build`);
  });
  writeFolder('build/tidy', { 'compile_commands.json': JSON.stringify(chosen) });
  run('run-clang-tidy', ['-p', 'build/tidy', '-quiet'], { env });
}
