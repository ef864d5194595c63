// `npm run build` writes dist/ and lib/. `npm run build -- anodize` builds only the modules that it
// names, and no lib/, which is quicker while working on one scene.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from './cmake.ts';
import { setUp } from './setup.ts';
import { capture, say } from './shell.ts';

const only = process.argv.slice(2);
const toolchain = setUp();

say("compiling the C++ (a first build also compiles Emscripten's libraries, for a few minutes)");
const directory = cmakeBuild(
  toolchain,
  'wasm',
  only.length ? ['describe', 'bindings', ...only] : [],
);

// Imported only now: on a fresh clone, `setUp` has only just installed the packages that they use.
const { readCatalog } = await import('./generate/catalog.ts');
const { generate } = await import('./generate/index.ts');
const { buildsOf, bundleDist } = await import('./bundle.ts');

const catalog = readCatalog(capture(process.execPath, [join(directory, 'describe.cjs')]));
generate(catalog, readFileSync(join(directory, 'bindings.d.ts'), 'utf8'));
const hashes = await bundleDist(
  catalog.scenes,
  only.length ? only : catalog.scenes.flatMap(buildsOf),
);
say('wrote dist/');

if (!only.length) {
  const { buildPackage } = await import('./package/index.ts');
  await buildPackage(catalog, hashes, toolchain.prefix);
  say('wrote lib/');
}
