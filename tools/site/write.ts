// Writes the gallery, the examples, the manual and the downloads as a static site, with only
// relative URLs.
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleSettings } from '../bundle.ts';
import { builtModule } from '../package/built.ts';
import { bundledNotices, noticesText } from '../package/notices.ts';
import { root } from '../shell.ts';
import { writeDownloads } from './downloads.ts';
import { exampleFiles, exampleNames } from './examples.ts';
import { writeManual } from './manual.ts';

/** The gallery is in English, and React Aria would bring its words in 33 more languages. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]intl[\\/].*[a-z]{2}-[A-Z]{2}\.m?js$/ }, ({ path }) => {
      return basename(path).startsWith('en-US') ? undefined : { contents: 'export default {}' };
    });
  },
};

/** Resolves the package's name to this checkout, as installing it would. */
const thisPackage: Plugin = {
  name: 'this-package',
  setup(bundler) {
    bundler.onResolve({ filter: /^backlit($|\/)/ }, ({ path, kind, pluginData }) => {
      if (pluginData) return undefined;
      return bundler.resolve(path, { kind, resolveDir: root, pluginData: true });
    });
  },
};

export const appSettings: BuildOptions = {
  ...bundleSettings,
  splitting: true,
  plugins: [thisPackage],
};

async function writeGallery(folder: string): Promise<void> {
  const { metafile } = await build({
    ...appSettings,
    entryPoints: ['web/gallery/main.tsx', 'web/gallery/styles/index.css'],
    entryNames: '[name]',
    outdir: join(folder, 'gallery'),
    loader: { '.woff2': 'file' },
    target: ['es2022', 'safari16.4'],
    plugins: [englishOnly, builtModule()],
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const opening = 'What is bundled into the gallery. For Backlit, see backlit/LICENSES.txt.';
  writeFileSync(join(folder, 'licenses.txt'), noticesText(opening, bundledNotices(inputs)));
  for (const name of ['index.html', 'icon.svg']) {
    cpSync(join(root, 'web/gallery', name), join(folder, name));
  }
}

/** An example is written for a site of its own, and here stands two folders down in any path. */
async function writeExample(name: string, folder: string): Promise<void> {
  const source = join(root, 'examples', name);
  const files = exampleFiles(name);
  const html = `${files['index.html']}`
    .replace(/src="\/?backlit\//g, 'src="../../backlit/')
    .replaceAll('href="/"', 'href="../../" target="_top"');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), html);
  if ('package.json' in files) {
    const entryPoints = [join(source, 'main.js'), join(source, 'style.css')];
    await build({ ...appSettings, entryPoints, outdir: folder });
  }
}

export async function writeSite(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, 'dist'), join(folder, 'backlit'), { recursive: true });
  // The gallery makes one-file pages of these.
  cpSync(join(root, 'lib/one-file'), join(folder, 'one-file'), { recursive: true });
  writeDownloads(join(folder, 'downloads'));
  await Promise.all([
    writeGallery(folder),
    writeManual(folder),
    ...exampleNames().map((name) => writeExample(name, join(folder, 'examples', name))),
  ]);
}
