// Writes the gallery, the examples and a copy of dist/ as a static site, with only relative URLs.
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundleSettings } from '../bundle.ts';
import { bundledNotices, noticesText } from '../package/notices.ts';
import { root } from '../shell.ts';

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
    plugins: [englishOnly],
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const opening = 'What is bundled into the gallery. For Backlit, see backlit/LICENSES.txt.';
  writeFileSync(join(folder, 'licenses.txt'), noticesText(opening, bundledNotices(inputs)));
  for (const name of ['index.html', 'icon.svg']) {
    cpSync(join(root, 'web/gallery', name), join(folder, name));
  }
}

/** An example is written for the root of a site, and here stands two folders down in any path. */
async function writeExample(name: string, folder: string): Promise<void> {
  const source = join(root, 'examples', name);
  const files = readdirSync(source);
  const html = readFileSync(join(source, 'index.html'), 'utf8')
    .replaceAll('src="/backlit/', 'src="../../backlit/')
    .replaceAll('href="/"', 'href="../../" target="_top"');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), html);
  if (files.includes('package.json')) {
    const entryPoints = [join(source, 'main.js'), join(source, 'style.css')];
    await build({ ...appSettings, entryPoints, outdir: folder });
  }
}

export async function writeSite(folder: string): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(root, 'dist'), join(folder, 'backlit'), { recursive: true });
  const examples = readdirSync(join(root, 'examples'), { withFileTypes: true });
  await Promise.all([
    writeGallery(folder),
    ...examples
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => writeExample(name, join(folder, 'examples', name))),
  ]);
}
