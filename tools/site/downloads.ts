// Writes what a visitor can download: the library, the npm package, and each example with what it needs.
import { type Zippable, zipSync } from 'fflate';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson } from '../files.ts';
import { capture, root } from '../shell.ts';
import { exampleFiles, exampleNames } from './examples.ts';

/** dist/ as the folder backlit/. */
function library(isWanted: (name: string) => boolean = () => true): Zippable {
  const names = readdirSync(join(root, 'dist')).filter(isWanted);
  const read = (name: string) => readFileSync(join(root, 'dist', name));
  return Object.fromEntries(names.map((name) => [`backlit/${name}`, read(name)]));
}

/** A page comes with the library, less the scenes that it does not use. */
function pageExample(name: string, html: Buffer): Zippable {
  const [, used] = `${html}`.match(/scene(?:=|: )["']([\w-]+)/)!;
  const scenes: { name: string }[] = readJson('web/generated/catalog.json').scenes;
  const unused = scenes.map((scene) => scene.name).filter((scene) => scene !== used);
  return {
    [name === '404' ? '404.html' : 'index.html']: html,
    ...library((file) => !unused.includes(file.split('.')[0]!)),
  };
}

/** An app comes with the package, and depends on that in place of this checkout. */
function appExample(files: Record<string, Buffer>, tarball: string, bytes: Buffer): Zippable {
  const manifest = `${files['package.json']}`.replace('file:../..', `file:${tarball}`);
  return { ...files, 'package.json': Buffer.from(manifest), [tarball]: [bytes, { level: 0 }] };
}

export function writeDownloads(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const writeZip = (name: string, files: Zippable) => {
    writeFileSync(join(folder, `backlit-${name}.zip`), zipSync(files));
  };
  writeZip(readJson('package.json').version, library());

  // The package's scripts would only build it again.
  const packed = capture('npm', [
    'pack',
    '--json',
    '--ignore-scripts',
    '--pack-destination',
    folder,
  ]);
  const filename: string = JSON.parse(packed)[0].filename;
  const tarball = readFileSync(join(folder, filename));

  for (const name of exampleNames()) {
    const files = exampleFiles(name);
    const isApp = 'package.json' in files;
    writeZip(
      `${name}-example`,
      isApp ? appExample(files, filename, tarball) : pageExample(name, files['index.html']!),
    );
  }
}
