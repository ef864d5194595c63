// The `backlit` command, and the pieces that it makes a one-file page of.
import { build } from 'esbuild';
import { buildsOf, bundleSettings, PARTS } from '../bundle.ts';
import { descriptionOf, splitOptions } from '../generate/types.ts';
import { portableScript, read, virtualModule, write } from './files.ts';

function helpRow(option) {
  const description = descriptionOf(option).replace('Takes a URL', 'Takes a local image file');
  return [option.name, description.replaceAll('`', '')];
}

function helpOf(catalog) {
  const { shared, scenes } = splitOptions(catalog);
  const entry = ({ name, summary, own }) => [name, { summary, options: own.map(helpRow) }];
  return {
    common: shared.filter(({ name }) => name !== 'assets').map(helpRow),
    scenes: Object.fromEntries(scenes.map(entry)),
  };
}

/** The module that web/cli/generated.d.ts declares. */
function commandData(catalog) {
  const modules = catalog.scenes.map(
    ({ name }) => `'${name}': () => import('./build/wasm/${name}.js')`,
  );
  return `export const VERSION = '${JSON.parse(read('package.json')).version}';
export const PARTS = ${JSON.stringify(PARTS)};
export const HELP = ${JSON.stringify(helpOf(catalog))};
export const MODULES = { ${modules.join()} };`;
}

/** Returns the files that went into the command. */
export async function bundleCommand(catalog) {
  for (const name of [...PARTS, ...catalog.scenes.flatMap(buildsOf)]) {
    const asGlobal = { format: 'iife', globalName: `BacklitModules['${name}']` };
    write(`lib/one-file/${name}.js`, await portableScript(name, asGlobal));
  }
  await build({
    ...bundleSettings,
    entryPoints: { loader: 'web/entries/one-file.ts', page: 'web/cli/page.css' },
    outdir: 'lib/one-file',
    format: 'iife',
  });
  const { metafile } = await build({
    ...bundleSettings,
    entryPoints: ['web/cli/main.ts'],
    outfile: 'lib/backlit.cjs',
    platform: 'node',
    format: 'cjs',
    minify: false,
    metafile: true,
    // The engine and Emscripten note where their script is, and have no use for it here.
    define: { 'import.meta.url': '""', 'location.href': '""' },
    plugins: [virtualModule('command-data', commandData(catalog))],
  });
  return Object.keys(metafile.inputs);
}
