// The committed fallback photos. A scene's folder has its WebP files, and album.json about them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Photo, Series } from '../../web/fallback/album.ts';
import { root } from '../shell.ts';

export const PHOTO_FOLDER = join(root, 'web/fallback/photos');
export const MAX_PHOTO_BYTES = 30_000;

/** Here a print's `file` is the name of its WebP file, less the extension. */
export type Album = (Series & Omit<Photo, 'image'>)[];

/** Empty for a scene that has not been photographed. */
export function readAlbum(scene: string): Album {
  const path = join(PHOTO_FOLDER, scene, 'album.json');
  return existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Album) : [];
}

export const imagePath = (scene: string, file: string): string => {
  return join(PHOTO_FOLDER, scene, `${file}.webp`);
};
