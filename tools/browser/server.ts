// A loopback web server: a folder's files, and pages made on the spot.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { root } from '../shell.ts';

/** With these, a page is cross-origin isolated, and scenes can use threads. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * `routes` maps a path to a string of HTML, or to a handler. `headers` go on every response.
 * Both may be changed while it runs. `requests` lists the paths that were asked for.
 * It takes any free port if `port` is in use.
 */
export async function serve({ routes = {}, headers = {}, folder = root, port = 0 } = {}) {
  const files = sirv(folder, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (path === '/favicon.ico') return response.writeHead(204).end();
    requests.push(path);
    const route = routes[path];
    if (typeof route === 'function') return route(request, response);
    if (route === undefined) return files(request, response);
    return response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(route);
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(port).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return listen(0);
  });
  return {
    origin: `http://${server.address().address}:${server.address().port}`,
    routes,
    headers,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
