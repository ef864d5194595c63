// The built files that a page is made of, and the scripts that they add up to.
import { FILE_NAMES } from 'built';
import { seriesFor } from '../fallback/album.ts';
import { ALBUMS } from '../generated/albums.ts';
import type { Values } from '../options/spec.ts';
import { toBase64 } from '../common/bytes.ts';
import { partsFor } from './parts.ts';

/** Reads a file of the package: `one-file` is in lib/. The command has a disk, and the gallery a site. */
export type Read = (folder: 'dist' | 'one-file', name: string) => Promise<Uint8Array<ArrayBuffer>>;

export async function pieceOf(read: Read, name: string): Promise<string> {
  return new TextDecoder().decode(await read('one-file', name)).trim();
}

export function wasmOf(read: Read, build: string): ReturnType<Read> {
  return read('dist', FILE_NAMES[`${build}.wasm`]!);
}

/** The loader, with all the page code that these options need. */
export async function loaderFor(read: Read, scene: string, options: Values): Promise<string> {
  // Every visitor downloads it and few see it, so one photo serves every screen and theme.
  const photo = !options.poster && seriesFor(ALBUMS[scene]!, options, false)[0]?.prints[0]?.file;
  const names = ['loader', ...partsFor(scene, options), ...(photo ? [photo] : [])];
  return (await Promise.all(names.map((name) => pieceOf(read, `${name}.js`)))).join('\n');
}

/** All that the options need as one classic script, which a browser will load from a disk too. */
export async function wholeScript(read: Read, scene: string, options: Values): Promise<string> {
  const engine = await pieceOf(read, `${scene}.js`);
  const wasm = toBase64(await wasmOf(read, scene));
  const texts = JSON.stringify({ [`${scene}.js`]: engine, [`${scene}.wasm`]: wasm });
  const loader = await loaderFor(read, scene, options);
  return `${engine}\nObject.assign(BacklitModules, ${texts});\n${loader}\n`;
}
