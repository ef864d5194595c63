// The entries that a bundler imports, and the chunks that they load on demand.
import { build } from 'esbuild';
import { buildsOf, bundleSettings, pageModules, pageNames, withHashes } from '../bundle.ts';
import { distPath } from '../catalog.ts';
import type { Catalog, Scene } from '../../web/options/described.ts';
import { photoModules } from '../generate/photos.ts';
import { read, write } from '../files.ts';
import { portableScript, virtualModule } from './modules.ts';

export const ENTRIES = {
  index: 'web/entries/index.ts',
  element: 'web/entries/element.ts',
  react: 'web/react/index.ts',
};

/** No dot before the extension: loaders' rules often claim `*.worker.js` and `*.wasm.js`. */
const chunkFile = (name: string) => `chunks/${name.replace('.', '-')}`;

/** A module that imports each chunk on demand. `lib` is the way from it to that folder. */
function listOf(names: string[], lib: string): string {
  const imports = names.map((name) => `'${name}': () => import('${lib}/${chunkFile(name)}.js')`);
  return `export const CHUNKS = { ${imports.join()} };`;
}

/** Returns the text of each chunk by the name that web/entries/bundled.ts asks for. */
async function sceneChunks(scene: Scene): Promise<Record<string, string>> {
  const exportText = (text: string) => `export default ${JSON.stringify(text)};\n`;
  const chunks: Record<string, string> = {};
  for (const name of buildsOf(scene)) {
    const engine = await portableScript(name);
    // The page's thread runs only the build without pthreads.
    if (name === scene.name) chunks[name] = engine;
    chunks[`${name}-source`] = exportText(engine);
    chunks[`${name}-wasm`] = exportText(read(distPath(`${name}.wasm`), 'base64'));
  }
  return chunks;
}

/** Returns the files that went into the entries. */
export async function bundleEntries(
  { scenes }: Catalog,
  hashes: Record<string, string>,
): Promise<string[]> {
  const modules = pageModules(scenes);
  const chunks: Record<string, string> = Object.assign(
    {},
    ...(await Promise.all(scenes.map(sceneChunks))),
  );
  const photos = photoModules(scenes);
  chunks.photos = listOf(
    photos.map(([name]) => name),
    '..',
  );
  for (const [name, text] of [...Object.entries(chunks), ...photos])
    write(`lib/${chunkFile(name)}.js`, text);

  const index = virtualModule('lazy-chunks', listOf(Object.keys({ ...modules, ...chunks }), '.'));
  const settings = {
    ...bundleSettings,
    // With `assets`, this loader runs the parts of a dist/.
    ...pageNames,
    ...withHashes(hashes),
    // The site's bundler minifies, and needs the comments that tell it to leave an import alone.
    minify: false,
    outdir: 'lib',
    external: ['react', './chunks/*'],
    plugins: [...bundleSettings.plugins, index],
  };
  const parts = Object.fromEntries(
    Object.entries(modules).map(([name, source]) => [chunkFile(name), source]),
  );
  const [{ metafile }] = await Promise.all([
    build({
      ...settings,
      entryPoints: { ...ENTRIES, ...parts },
      splitting: true,
      chunkNames: 'shared-[hash]',
      metafile: true,
    }),
    build({ ...settings, entryPoints: ENTRIES, format: 'cjs', outExtension: { '.js': '.cjs' } }),
  ]);
  return Object.keys(metafile.inputs);
}
