// Where the rest of the library comes from. This is the copy of dist/ on a web server; the package
// and the one-file page bring their own `Files`.
import { messageOf } from '../common/errors.ts';
import { within } from '../common/time-limit.ts';

/** The build fills this in: the hash of each file's content, by the rest of its name. */
declare const FILE_HASHES: Record<string, string>;

/** A build is a scene's name, with `.threads` after it for the pthreads one. */
export interface Files {
  /** Names the wasm in messages, and keys its cache. */
  wasmName(build: string): string;
  wasm(build: string, signal: AbortSignal): Promise<BufferSource>;
  /** URLs of the worker's script, best first. */
  workerUrls(build: string): Promise<string[]>;
  /** A build's engine, a scene's options, or page code such as the stage. A photo brings its hash. */
  module<Exports>(name: string, hash?: string): Promise<Exports>;
}

const blobUrls = new Map<string, string>();

/** A script's URL is kept for good, since each pthread is started from it again. */
export function blobUrl(source: string): string {
  if (!blobUrls.has(source)) {
    blobUrls.set(source, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  }
  return blobUrls.get(source)!;
}

export function hostedFiles(folder: string): Files {
  function urlOf(name: string, hash = FILE_HASHES[name]): string {
    return new URL(folder + name.replace(/\.\w+$/, `.${hash}$&`), document.baseURI).href;
  }
  return {
    wasmName: (build) => urlOf(`${build}.wasm`),
    async wasm(build, signal) {
      const response = await fetch(urlOf(`${build}.wasm`), { signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return response.arrayBuffer();
    },
    async workerUrls(build) {
      const url = urlOf(`${build}.js`);
      // A blob works from any origin, and on an isolated page whose scripts lack a COEP header.
      const viaBlob = blobUrl(`import ${JSON.stringify(url)}`);
      return url.startsWith(`${origin}/`) ? [url, viaBlob] : [viaBlob];
    },
    module: (name, hash) =>
      import(/* webpackIgnore: true */ /* @vite-ignore */ urlOf(`${name}.js`, hash)),
  };
}

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Mounts share one download. One that fails or is given up is forgotten, so the next tries again. */
export function compile(files: Files, build: string, limitMs: number): Promise<WebAssembly.Module> {
  const name = files.wasmName(build);
  if (!compiled.has(name)) {
    // Left open, a request would hold up the next one for the same URL.
    const request = new AbortController();
    const work = files.wasm(build, request.signal).then((bytes) => WebAssembly.compile(bytes));
    const attempt = within(limitMs, work, () => {
      throw new Error('no answer came in time');
    }).catch((error: unknown) => {
      compiled.delete(name);
      request.abort();
      throw new Error(
        `${name} could not be used (${messageOf(error)}). It must be served as it is, ` +
          'with CORS from another origin, to a browser with WebAssembly SIMD, ' +
          "and a CSP must allow 'wasm-unsafe-eval'",
      );
    });
    compiled.set(name, attempt);
  }
  return compiled.get(name)!;
}
