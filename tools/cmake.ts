// Configures and builds the folders under build/.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.ts';

/** `folder` is `wasm`, or else the list of sanitizers for a native build. */
export function cmakeBuild({ prefix, env }, folder, targets = []) {
  const directory = join(root, 'build', folder.replaceAll(',', '-'));
  const stamp = join(directory, 'toolchain.txt');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== prefix) {
    const configure = ['--fresh', '--log-level=WARNING', '-B', directory, '-G', 'Ninja'];
    configure.push(`-DCMAKE_PREFIX_PATH=${prefix}`);
    const native = ['-DCMAKE_CXX_COMPILER=clang++', `-DBACKLIT_SANITIZE=${folder}`];
    if (folder === 'wasm') run('emcmake', ['cmake', ...configure], { env });
    else run('cmake', [...configure, ...native], { env });
    writeFileSync(stamp, prefix);
  }
  run('cmake', ['--build', directory, ...targets.flatMap((name) => ['--target', name])], { env });
  return directory;
}
