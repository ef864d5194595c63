// The size of a file as it travels.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/shell.ts';

export function gzippedSize(path) {
  return gzipSync(readFileSync(join(root, path)), { level: 9 }).length;
}
