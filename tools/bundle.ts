// Bundles the TypeScript and the wasm modules into dist/.
import { build, transform } from 'esbuild';
import { copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.ts';

export const PART_SOURCES = {
  stage: 'web/mount/stage.ts',
  pictures: 'web/mask/index.ts',
  readable: 'web/readable/index.ts',
  fallback: 'web/fallback/index.ts',
};
export const PARTS = Object.keys(PART_SOURCES);

const cssAsText = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /web\/mount\/.*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

export const bundleSettings = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'ascii',
  logLevel: 'warning',
  plugins: [cssAsText],
};

/** A scene's builds: its name, and the same with `.threads` if it has that one. */
export function buildsOf({ name, threads }) {
  return threads ? [name, `${name}.threads`] : [name];
}

export async function bundleDist(builds) {
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  mkdirSync(join(root, 'dist'));
  const script = { entryPoints: ['web/entries/script.ts'], outfile: 'dist/backlit.js' };
  const parts = { entryPoints: PART_SOURCES, outdir: 'dist' };
  await Promise.all([
    build({ ...bundleSettings, ...script, format: 'iife' }),
    build({ ...bundleSettings, ...parts }),
    ...builds.map((name) => {
      copyFileSync(join(root, `build/wasm/${name}.wasm`), join(root, `dist/${name}.wasm`));
      return build({
        ...bundleSettings,
        entryPoints: ['web/engine/main.ts'],
        outfile: `dist/${name}.js`,
        alias: { 'scene-module': `./build/wasm/${name}.js` },
      });
    }),
  ]);
}
