// Makes a module of each fallback photo, and writes the list that the fallback chooses from.
import { readFileSync } from 'node:fs';
import type { Photo, Series } from '../../web/fallback/album.ts';
import { contentHash } from '../content-hash.ts';
import { imagePath, readAlbum } from '../photos/albums.ts';
import type { Scene } from '../../web/options/described.ts';

function photosOf({ name: scene }: Scene): { album: Series[]; modules: [string, string][] } {
  const modules: [name: string, text: string][] = [];
  const album = readAlbum(scene).map(({ onDark, onLight, ...series }) => {
    const prints = series.prints.map((print) => {
      const image = readFileSync(imagePath(scene, print.file), 'base64');
      const photo: Photo = { image, onDark, onLight };
      const [file, text] = [`${scene}.${print.file}`, `export default ${JSON.stringify(photo)};\n`];
      modules.push([file, text]);
      return { ...print, file, hash: contentHash(text) };
    });
    return { ...series, prints };
  });
  return { album, modules };
}

/** The text of each photo's module, by the name that it is asked by. */
export function photoModules(scenes: Scene[]): [name: string, text: string][] {
  return scenes.flatMap((scene) => photosOf(scene).modules);
}

export function writeAlbums(scenes: Scene[]): string {
  const albums = Object.fromEntries(scenes.map((scene) => [scene.name, photosOf(scene).album]));
  return `import type { Series } from '../fallback/album.ts';

export const ALBUMS: Record<string, Series[]> = ${JSON.stringify(albums)};
`;
}
