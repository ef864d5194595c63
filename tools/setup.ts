// Installs what the build needs: the npm packages, and the C++ toolchain from conda-forge.
// The toolchain lives in the user's cache folder, keyed by its versions, so every clone shares it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fail, findProgram, root, run, say } from './shell.ts';

const COMPILERS = [
  'emscripten=4.0.9',
  'glm=1.0.3',
  'catch2=3.16.0',
  'clang-tools=21.1.8',
  'cmake=4.4.4',
  'ninja=1.13.2',
];
// This Emscripten package pins Binaryen 117, which cannot link it. 121 needs a prefix of its own.
const BINARYEN = ['binaryen=121'];

function installPrefix(label, packages) {
  const key = createHash('sha256').update(packages.join()).digest('hex').slice(0, 10);
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'backlit');
  const prefix = join(cache, `${label}-${key}`);
  const stamp = join(prefix, '.complete');
  if (existsSync(stamp)) return prefix;

  const micromamba = process.env.MAMBA_EXE || findProgram(['micromamba']);
  if (!micromamba) {
    fail(
      'micromamba is not on PATH, and the build uses it to install Emscripten. Get it from ' +
        'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
    );
  }
  say(`installing ${packages.join(', ')} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run(micromamba, ['create', '--quiet', '--yes', '--prefix', prefix, ...channel, ...packages]);
  writeFileSync(stamp, '');
  return prefix;
}

/** Returns the toolchain's folder, and the environment in which its programs run. */
export function setUp() {
  if (!existsSync(join(root, 'node_modules', 'esbuild'))) {
    say('installing npm packages');
    run('npm', ['ci', '--ignore-scripts', '--include=dev']);
  }
  const prefix = installPrefix('compilers', COMPILERS);
  const env = {
    ...process.env,
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    EM_BINARYEN_ROOT: installPrefix('binaryen', BINARYEN),
  };
  return { prefix, env };
}
