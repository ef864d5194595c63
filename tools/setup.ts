// Installs what the tools need: the npm packages, and programs and libraries from conda-forge.
// Each set lives in the user's cache folder, keyed by its versions, so every clone shares it.
// CMake, and GCC for the native tests, are the machine's own.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, findProgram, root, run, say } from './shell.ts';

const EVERY_BUILD = ['glm=1.0.3', 'ninja=1.13.2'];
const PACKAGES = {
  // The newest Emscripten on conda-forge, which is made for Clang 21.
  emscripten: ['emscripten=4.0.9', 'clang=21.1.8', ...EVERY_BUILD],
  // That package pins Binaryen 117, which cannot link it. So conda-forge's newest stands apart.
  binaryen: ['binaryen=121'],
  native: ['catch2=3.16.0', ...EVERY_BUILD],
  // clang-tidy finds the standard library's headers through clang++.
  'clang-tools': ['clang-tools=22.1.0', 'clangxx=22.1.0'],
};

/** A folder of installed packages, and the environment in which its programs run. */
export interface Toolchain {
  prefix: string;
  env: NodeJS.ProcessEnv;
}

function install(name: keyof typeof PACKAGES): Toolchain {
  const packages = PACKAGES[name];
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'backlit');
  const prefix = join(cache, `${name}-${hash('sha256', packages.join()).slice(0, 10)}`);
  const stamp = join(prefix, '.complete');
  if (!existsSync(stamp)) {
    const micromamba = process.env.MAMBA_EXE || findProgram(['micromamba']);
    if (!micromamba) {
      fail(
        `micromamba is not on PATH, and it is what installs ${packages[0]}. Get it from ` +
          'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
      );
    }
    say(`installing ${packages.join(', ')} into ${prefix} (once)`);
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run(micromamba, ['create', '--quiet', '--yes', '--prefix', prefix, ...channel, ...packages]);
    writeFileSync(stamp, '');
  }
  const PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
  return { prefix, env: { ...process.env, PATH } };
}

export function installNpmPackages(): void {
  if (existsSync(join(root, 'node_modules', 'esbuild'))) return;
  say('installing npm packages');
  run('npm', ['ci', '--ignore-scripts', '--include=dev']);
}

/** All that `npm run build` needs. Returns the toolchain that makes wasm. */
export function setUp(): Toolchain {
  if (!findProgram(['cmake'])) {
    fail('cmake is not on PATH. The build needs CMake 4.4 or later: https://cmake.org/download/');
  }
  installNpmPackages();
  const { prefix, env } = install('emscripten');
  return { prefix, env: { ...env, EM_BINARYEN_ROOT: install('binaryen').prefix } };
}

export const nativeLibraries = (): Toolchain => install('native');
export const clangTools = (): Toolchain => install('clang-tools');
