// A loopback web server for tests and benchmarks: the project's files, and pages made on the spot.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { root } from '../../tools/shell.js';

export { ISOLATED } from '../../tools/site/serve.js';

/**
 * `routes` maps a path to a string of HTML, or to a handler. `headers` go on every response.
 * Both may be changed while it runs. `requests` lists the paths that were asked for.
 */
export async function serve({ routes = {}, headers = {}, folder = root } = {}) {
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
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    routes,
    headers,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
