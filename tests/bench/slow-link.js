// Serves the project's files gzipped, over a simulated link. DevTools' own throttling does not reach
// a worker's script, which would flatter us.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/shell.ts';

const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** Routes for `serve`. Each request waits a round trip, and all share the bandwidth. */
export function slowRoutes({ latencyMs, bytesPerSecond }) {
  let freeAt = 0;
  function answer(request, response) {
    const arrived = performance.now();
    const body = gzipSync(readFileSync(join(root, request.url)));
    const headers = { 'Content-Type': TYPES[extname(request.url)], 'Content-Encoding': 'gzip' };
    freeAt = Math.max(freeAt, arrived + latencyMs) + (1000 * body.length) / bytesPerSecond;
    setTimeout(() => response.writeHead(200, headers).end(body), freeAt - performance.now());
  }
  return new Proxy({}, { get: (routes, path) => routes[path] ?? (TYPES[extname(path)] && answer) });
}
