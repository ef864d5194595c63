// Bundles the TypeScript and the wasm modules into dist/. Every file but the loader is named by its
// content, so the files of two releases cannot be taken for each other.
import { build, type BuildOptions, type Plugin, transform } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { EFFECTS } from '../web/effects/names.ts';
import { ENDINGS } from '../web/mount/file-names.ts';
import { contentHash } from './content-hash.ts';
import { writeFolder } from './files.ts';
import type { Scene } from '../web/options/described.ts';
import { photoModules } from './generate/photos.ts';
import { borrowing, lentKey } from './lending.ts';
import { fail, root } from './shell.ts';

/** Page code that is fetched beside the wasm: the stage always, and the others where needed. */
export const PARTS = {
  stage: 'web/mount/stage.ts',
  mask: 'web/mask/text.ts',
  logo: 'web/mask/logo.ts',
  image: 'web/mask/scene-image.ts',
  palette: 'web/palette/index.ts',
  readable: 'web/readable/index.ts',
  fallback: 'web/fallback/index.ts',
  transition: 'web/transition/index.ts',
  finish: 'web/finish/index.ts',
  snapshot: 'web/mount/snapshot.ts',
  'on-page': 'web/mount/on-page.ts',
  scrolling: 'web/mount/scrolling.ts',
  'button-spot': 'web/mount/button-spot.ts',
  uniforms: 'web/shader/uniforms.ts',
  channel: 'web/shader/picture.ts',
  example: 'web/shader/example.ts',
  names: 'web/generated/names.ts',
  heirs: 'web/mount/heirs.ts',
  slots: 'web/mount/slots.ts',
  'own-canvas': 'web/mount/own-canvas.ts',
  ...Object.fromEntries(EFFECTS.map((name) => [name, `web/effects/${name}.ts`])),
};

/** Properties that never leave the engine's script and are never quoted, so they can be shortened. */
const ENGINE_ONLY =
  /^((patience|elapsed|planned|busy|calm)Ms|onTrial|warned|descent|accepted|rung|megapixels|callbacks|whenDrawn|toPng|hurry|heal|halt|setPicture|settled|restored|gone|software|play|fit|lift|expire|allowance|review|around|hasState|lost|resize|update|pixelRatio|detail|fps|run)$/;

/**
 * The same for the page's files, in dist/ and lib/. They share these, so each has one short name in all. None
 * may be an export, or a name that the browser knows.
 */
const PAGE_ONLY =
  `mounted choices given runner files layer stage resolved unchecked darkText outgoing previous wanted trouble
  retire restarts hostStyles ownCanvas noWorker early startWorker wasmName workerUrls patient giveUp questions sending
  sendSoon request shown hideFallback showFallback maskSource locate isDark remark post busy prepare settled
  patch refit copies sheets travel floats levels entered owner travels toBox update session
  where element back label`.split(/\s+/);
export const pageNames = {
  mangleProps: new RegExp(`^(${PAGE_ONLY.join('|')})$`),
  mangleCache: Object.fromEntries(
    PAGE_ONLY.map((name, at) => [
      name,
      at < 26 ? (at + 10).toString(36).toUpperCase() : `$${(at - 26).toString(36)}`,
    ]),
  ),
} satisfies BuildOptions;

const cssAsText: Plugin = {
  name: 'css-as-text',
  setup(bundler) {
    bundler.onLoad({ filter: /web\/mount\/.*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'css', minify: true });
      return { contents: code.trim(), loader: 'text' };
    });
  },
};

/** The engine instantiates the wasm itself, so only pthreads need Emscripten's own ways to get it. */
const withoutFetching: Plugin = {
  name: 'without-fetching',
  setup(bundler) {
    bundler.onLoad({ filter: /build\/wasm\/[^.]*\.js$/ }, ({ path }) => {
      const hook = /if\s*\(\w+(\.instantiateWasm|\["instantiateWasm"\])\)/;
      const fetching = /"object"==typeof window\|\|\w+/;
      const source = readFileSync(path, 'utf8');
      if (!hook.test(source) || !fetching.test(source)) {
        fail(`Emscripten writes ${path} in a new way: mend \`withoutFetching\` in tools/bundle.ts`);
      }
      return { contents: source.replace(hook, 'if(true)').replace(fetching, 'false') };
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
} satisfies BuildOptions;

/** A scene's builds: its name, and the same with `.threads` if it has that one. */
export function buildsOf({ name, threads }: Scene): string[] {
  return threads ? [name, `${name}.threads`] : [name];
}

/** The source of each module that the page fetches, apart from engines, by the name it is asked by. */
export function pageModules(scenes: Scene[]): Record<string, string> {
  const tables = scenes.map(({ name }) => {
    // A scene with page code of its own has that pass its table on.
    const own = `web/${name}/index.ts`;
    return [
      `${name}.options`,
      existsSync(join(root, own)) ? own : `web/generated/${name}.options.ts`,
    ];
  });
  return { ...PARTS, ...Object.fromEntries(tables) };
}

/** What web/mount/files.ts needs to find the files, given their hashes by their plain names. */
export function withHashes(hashes: Record<string, string>): BuildOptions {
  const stems = Object.keys(hashes).map((name) => name.split('.')[0]!);
  const rows = stems.map((stem) => [
    stem,
    ENDINGS.map((end) => hashes[stem + end])
      .join()
      .replace(/,+$/, ''),
  ]);
  return {
    define: {
      FILE_HASHES: JSON.stringify(Object.fromEntries(rows)),
      LENT_KEY: JSON.stringify(lentKey()),
    },
  };
}

/** Terser's names and rewrites gzip about a twentieth smaller than esbuild's alone. */
export async function bundleScript(entry: string, settings: BuildOptions = {}): Promise<string> {
  const options = { ...bundleSettings, ...settings, entryPoints: [entry], write: false as const };
  const [bundle] = (await build(options)).outputFiles;
  const { code } = await minify(bundle!.text, {
    module: options.format === 'esm',
    ecma: 2020,
    // Inlined, a function that keeps something for good would keep its caller's host with it.
    compress: {
      passes: 3,
      reduce_funcs: false,
      inline: false,
      hoist_funs: true,
      keep_fargs: false,
      unsafe_arrows: true,
    },
    format: { ascii_only: true },
  });
  return code!;
}

/** Returns the hash of each file by its plain name. build/dist/names.json gives the names in dist/. */
export async function bundleDist(
  scenes: Scene[],
  builds: string[],
): Promise<Record<string, string>> {
  const contents: Record<string, string | Buffer> = {};
  for (const [name, source] of Object.entries(pageModules(scenes))) {
    contents[`${name}.js`] = await bundleScript(source, {
      ...pageNames,
      plugins: [cssAsText, borrowing],
    });
  }
  for (const name of builds) {
    // Only a soft scene's module has the first binding, and only `shader` the second.
    const wasm = readFileSync(join(root, `build/wasm/${name}.wasm`));
    const define = {
      SOFT: `${wasm.includes('softTexel')}`,
      SHADER: `${wasm.includes('newShader')}`,
    };
    const alias = { 'scene-module': `./build/wasm/${name}.js` };
    const settings = { alias, define, mangleProps: ENGINE_ONLY, plugins: [withoutFetching] };
    contents[`${name}.js`] = await bundleScript('web/engine/main.ts', settings);
    contents[`${name}.wasm`] = wasm;
  }

  const hashes: Record<string, string> = {};
  const names: Record<string, string> = { 'backlit.js': 'backlit.js' };
  for (const [name, content] of Object.entries(contents)) {
    hashes[name] = contentHash(content);
    names[name] = name.replace(/\.\w+$/, `.${hashes[name]}$&`);
  }
  const asScript: BuildOptions = { format: 'iife', ...pageNames, ...withHashes(hashes) };
  contents['backlit.js'] = await bundleScript('web/entries/script.ts', asScript);
  // The fallback knows its photos' hashes, so the loader is spared them.
  for (const [name, text] of photoModules(scenes)) {
    contents[`${name}.js`] = text;
    names[`${name}.js`] = `${name}.${contentHash(text)}.js`;
  }
  const files = Object.entries(contents).map(([name, content]) => [names[name], content]);
  writeFolder('dist', Object.fromEntries(files));
  writeFolder('build/dist', { 'names.json': JSON.stringify(names) });
  return hashes;
}
