// `npm test` runs every stage, and `npm test -- native browser` only those that it names.
import { join } from 'node:path';
import { findBrowsers } from './browser/find.ts';
import { cmakeBuild } from './cmake.ts';
import { setUp } from './setup.ts';
import { fail, root, run, say } from './shell.ts';
import { clangFormatted, sources } from './sources.ts';
import { tidy } from './tidy.ts';

const toolchain = setUp();
const { env } = toolchain;

function nodeTests(folder, concurrency) {
  const files = sources(`tests/${folder}/*.test.js`);
  const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`];
  run(process.execPath, [...flags, ...files], { stdio: 'inherit' });
}

const stages = {
  build() {
    run(process.execPath, ['tools/build.ts']);
  },
  lint() {
    run('clang-format', ['--dry-run', '--Werror', ...clangFormatted()], { env });
    run('npx', ['prettier', '--check', '.']);
    run('npx', ['eslint', '--max-warnings', '0', '.']);
    run('npx', ['tsc']);
    run('npx', ['tsc', '--project', 'web/cli']);
  },
  native() {
    for (const sanitizers of ['address,undefined', 'thread']) {
      const directory = cmakeBuild(toolchain, sanitizers);
      run('ctest', ['--test-dir', directory, '--output-on-failure', '--parallel'], { env });
    }
  },
  tidy() {
    tidy(env, join(root, 'build/address-undefined'), join(root, 'build/wasm'));
  },
  unit() {
    nodeTests('unit', 2);
  },
  browser() {
    findBrowsers('chromium', 'firefox', 'webkit', 'xvfb');
    nodeTests('browser', 2);
  },
  package() {
    findBrowsers('chromium');
    nodeTests('package', 2);
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(stages)) {
  if (!stages[name]) fail(`there is no stage "${name}", only ${Object.keys(stages).join(', ')}`);
  say(`testing: ${name}`);
  const start = Date.now();
  stages[name]();
  say(`${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
