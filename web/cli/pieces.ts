// The built files that a page is made of, found from this command's place in the package.
import { WASM_PATHS } from 'command-data';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function readPiece(name: string): string {
  return readFileSync(join(__dirname, 'one-file', name), 'utf8').trim();
}

export function readWasm(build: string): Buffer<ArrayBuffer> {
  return readFileSync(join(__dirname, '..', WASM_PATHS[build]!));
}
