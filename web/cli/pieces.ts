// The package's built files, found from this command's place in it.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Read } from '../page/pieces.ts';

export const readBuilt: Read = (folder, name) => {
  return readFile(join(__dirname, folder === 'dist' ? '../dist' : folder, name));
};
