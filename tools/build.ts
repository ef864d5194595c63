// `npm run build` writes dist/ and lib/. `npm run build -- anodize` builds only the modules that it
// names, and no lib/, which is quicker while working on one scene.
import { join } from 'node:path';
import { cmakeBuild } from './cmake.ts';
import { readCatalog } from './generate/catalog.ts';
import { generate } from './generate/index.ts';
import { setUp } from './setup.ts';
import { capture, say } from './shell.ts';

const only = process.argv.slice(2);
const toolchain = setUp();

say("compiling the C++ (a first build also compiles Emscripten's libraries, for a few minutes)");
const directory = cmakeBuild(toolchain, 'wasm', only.length ? ['describe', ...only] : []);
const catalog = readCatalog(capture(process.execPath, [join(directory, 'describe.cjs')]));
generate(catalog);

// Imported only now: on a fresh clone, `setUp` has only just installed the bundler.
const { buildsOf, bundleDist } = await import('./bundle.ts');
await bundleDist(only.length ? only : catalog.scenes.flatMap(buildsOf));
say('wrote dist/');

if (!only.length) {
  const { buildPackage } = await import('./package/index.ts');
  await buildPackage(catalog, toolchain);
  say('wrote lib/');
}
