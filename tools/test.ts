// `npm test` runs every stage, and `npm test -- native browser` only those that it names.
import { findBrowsers } from './browser/find.ts';
import { cmakeBuild } from './cmake.ts';
import { clangTools, installNpmPackages, nativeLibraries } from './setup.ts';
import { fail, run, say } from './shell.ts';
import { clangFormatted, sources } from './sources.ts';
import { tidy } from './tidy.ts';

installNpmPackages();

function nodeTests(folder: string): void {
  const files = sources(`tests/${folder}/*.test.js`);
  const flags = ['--test', '--test-reporter=spec', '--test-concurrency=2'];
  run(process.execPath, [...flags, ...files], { stdio: 'inherit' });
}

const stages: Record<string, () => void> = {
  build() {
    run(process.execPath, ['tools/build.ts']);
  },
  lint() {
    run('clang-format', ['--dry-run', '--Werror', ...clangFormatted()], { env: clangTools().env });
    run('npx', ['prettier', '--check', '.']);
    run('npx', ['eslint', '--max-warnings', '0', '.']);
    run('npx', ['depcruise', 'web', 'tools']);
    run('npx', ['tsc']);
    run('npx', ['tsc', '--project', 'web/cli']);
    run('npx', ['tsc', '--project', 'tools']);
  },
  native() {
    for (const sanitizers of ['address,undefined', 'thread']) {
      const directory = cmakeBuild(nativeLibraries(), sanitizers);
      run('ctest', ['--test-dir', directory, '--output-on-failure', '--parallel']);
    }
  },
  tidy,
  unit() {
    nodeTests('unit');
  },
  browser() {
    findBrowsers('chromium', 'firefox', 'webkit', 'xvfb');
    nodeTests('browser');
  },
  package() {
    findBrowsers('chromium');
    nodeTests('package');
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length ? asked : Object.keys(stages)) {
  if (!Object.hasOwn(stages, name)) {
    fail(`there is no stage "${name}", only ${Object.keys(stages).join(', ')}`);
  }
  say(`testing: ${name}`);
  const start = Date.now();
  stages[name]!();
  say(`${name} passed in ${Math.round((Date.now() - start) / 1000)} s`);
}
