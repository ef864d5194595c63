// Configures and builds the folders under build/.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Toolchain } from './setup.ts';
import { root, run } from './shell.ts';

/** `folder` is `wasm`, or else the list of sanitizers for a native build. */
export function cmakeBuild(
  { prefix, env }: Toolchain,
  folder: string,
  targets: string[] = [],
): string {
  const directory = join(root, 'build', folder.replaceAll(',', '-'));
  const stamp = join(directory, 'toolchain.txt');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== prefix) {
    const configure = ['--fresh', '--log-level=WARNING', '-B', directory, '-G', 'Ninja'];
    configure.push(`-DCMAKE_PREFIX_PATH=${prefix}`);
    if (folder === 'wasm') run('emcmake', ['cmake', ...configure], { env });
    else run('cmake', [...configure, `-DBACKLIT_SANITIZE=${folder}`], { env });
    writeFileSync(stamp, prefix);
  }
  run('cmake', ['--build', directory, ...targets.flatMap((name) => ['--target', name])], { env });
  return directory;
}
