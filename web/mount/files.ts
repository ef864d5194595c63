// Where the rest of the library comes from. This is the copy of dist/ on a web server; the package
// and the one-file page bring their own `Files`.
import { messageOf } from '../common/errors.ts';
import { ENDINGS } from './file-names.ts';

/** The build fills this in: by a name's first word, the hashes of its files, with commas between. */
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

/** After this long the site is told, and a new mount asks for the file again. */
export const SLOW_MS = 10000;

/** What to do about a file that failed. A page with no origin has a cause of its own. */
export function advice(usual: string): string {
  if (location.protocol === 'file:') return 'The page is opened from disk';
  return origin === 'null' ? 'The page is sandboxed' : usual;
}

const blobUrls = new Map<string, string>();

/** A script's URL is kept for good, since each pthread is started from it again. */
export function blobUrl(source: string): string {
  if (!blobUrls.has(source)) {
    blobUrls.set(source, URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  }
  return blobUrls.get(source)!;
}

/** `loader` is the URL of this script, where it is known. */
export function hostedFiles(folder: string, loader?: string): Files {
  function missing(error: unknown): never {
    // A cache may be keeping a loader whose files are gone. This renews it for the next visit.
    if (loader) fetch(loader, { cache: 'reload', mode: 'no-cors' }).catch(messageOf);
    const mend = 'Check `assets`, CORS and any cached backlit.js';
    throw new Error(`${messageOf(error)}. ${advice(mend)}`);
  }
  function urlOf(name: string, hash?: string): string {
    const [stem, ending] = name.split(/(\..*)/);
    hash ??= FILE_HASHES[stem!]?.split(',')[ENDINGS.indexOf(ending!)];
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
      import(/* webpackIgnore: true */ /* @vite-ignore */ urlOf(`${name}.js`, hash)).catch(missing),
  };
}

/** For a part that only some pages need. The scene runs on without one that cannot be had. */
export function withPart<Part>(files: Files, name: string, use: (part: Part) => void): void {
  files.module<Part>(name).then(use, messageOf);
}

const downloads = new Map<string, Promise<WebAssembly.Module>>();
const overdue = new Map<string, AbortController>();

/** Mounts share one download. One that fails or is overdue is tried again by the next mount. */
export function compile(files: Files, build: string): Promise<WebAssembly.Module> {
  const name = files.wasmName(build);
  // Left open, a request would hold up the next one for the same URL.
  overdue.get(name)?.abort();
  if (overdue.delete(name) || !downloads.has(name)) {
    const request = new AbortController();
    const timer = setTimeout(() => overdue.set(name, request), SLOW_MS);
    const module = files
      .wasm(build, request.signal)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error: unknown) => {
        if (request.signal.aborted) return compile(files, build);
        downloads.delete(name);
        throw error;
      })
      .finally(() => {
        clearTimeout(timer);
        overdue.delete(name);
      });
    // Whoever needs it reports a failure. This only keeps that from counting as unhandled meanwhile.
    module.catch(messageOf);
    downloads.set(name, module);
  }
  return downloads.get(name)!;
}
