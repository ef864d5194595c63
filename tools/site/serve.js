// Serves a folder on loopback, cross-origin isolated so that scenes can use threads.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const HOST = '127.0.0.1';

export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Takes any free port if this one is in use. */
export async function serveSite(folder, port) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATED)) response.setHeader(name, value);
    files(request, response);
  });
  const listen = (port) => once(server.listen(port, HOST), 'listening');
  await listen(port).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return listen(0);
  });
  return { server, url: `http://${HOST}:${server.address().port}/` };
}
