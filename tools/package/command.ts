// The `backlit` command, and the pieces that it makes a one-file page of.
import { build } from 'esbuild';
import { buildsOf, bundleSettings, pageModules, pageNames, withHashes } from '../bundle.ts';
import type { Catalog, Option } from '../../web/options/described.ts';
import { photoModules } from '../generate/photos.ts';
import { descriptionOf, splitOptions } from '../generate/types.ts';
import { builtModule } from './built.ts';
import { write } from '../files.ts';
import { portableScript, virtualModule } from './modules.ts';

function helpRow(option: Option): string[] {
  const description = descriptionOf(option)
    .replace('Where to fetch', 'Where to read')
    .replace('Takes a URL', `Takes a local ${option.kind === 'image' ? 'image ' : ''}file`)
    .replace("an image's URL", 'a local image file')
    .replace('an object, or ', '');
  return [option.name, description.replaceAll('`', '')];
}

function helpOf(catalog: Catalog): object {
  const { shared, scenes } = splitOptions(catalog);
  const entries = scenes.map(({ name, summary, own }) => [
    name,
    { summary, options: own.map(helpRow) },
  ]);
  return {
    common: shared.filter(({ name }) => name !== 'assets').map(helpRow),
    scenes: Object.fromEntries(entries),
  };
}

/** The module that web/cli/generated.d.ts declares. */
function commandData(catalog: Catalog): string {
  const modules = catalog.scenes.map(
    ({ name }) => `'${name}': () => import('./build/wasm/${name}.js')`,
  );
  return `export const HELP = ${JSON.stringify(helpOf(catalog))};
export const MODULES = { ${modules.join()} };`;
}

/** Returns the files that went into the command. */
export async function bundleCommand(
  catalog: Catalog,
  hashes: Record<string, string>,
): Promise<string[]> {
  for (const name of [
    ...Object.keys(pageModules(catalog.scenes)),
    ...catalog.scenes.flatMap(buildsOf),
    ...photoModules(catalog.scenes).map(([name]) => name),
  ]) {
    const asGlobal = { format: 'iife', globalName: `BacklitModules['${name}']` } as const;
    write(`lib/one-file/${name}.js`, await portableScript(name, asGlobal));
  }
  await build({
    ...bundleSettings,
    ...pageNames,
    ...withHashes(hashes),
    entryPoints: { loader: 'web/entries/one-file.ts', page: 'web/page/page.css' },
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
    plugins: [builtModule(), virtualModule('command-data', commandData(catalog))],
  });
  return Object.keys(metafile.inputs);
}
