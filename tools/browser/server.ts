// A loopback web server: a folder's files, and pages made on the spot.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { root } from '../shell.ts';

/** With these, a page is cross-origin isolated, and scenes can use threads. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

interface Settings {
  /** Maps a path to a string of HTML, or to a handler. */
  routes: Record<string, string | RequestListener>;
  /** These go on every response. */
  headers: Record<string, string>;
  folder: string;
  /** Any free port is taken if this one is in use. */
  port: number;
}

/** `routes` and `headers` may be changed while it runs. */
export interface Server extends Pick<Settings, 'routes' | 'headers'> {
  origin: string;
  /** The paths that were asked for. */
  requests: string[];
  close(): void;
}

export async function serve(settings: Partial<Settings> = {}): Promise<Server> {
  const { routes = {}, headers = {}, folder = root, port = 0 } = settings;
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (path === '/favicon.ico') return response.writeHead(204).end();
    requests.push(path);
    const route = routes[path];
    if (typeof route === 'function') return route(request, response);
    if (route === undefined) return files(request, response);
    return response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(route);
  });
  const listen = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening');
  await listen(port).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return listen(0);
  });
  const bound = server.address() as AddressInfo;
  return {
    origin: `http://${bound.address}:${bound.port}`,
    routes,
    headers,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
