// The library's other files, where they travel inside JavaScript or HTML and not beside it.
import { blobUrl, type Files } from '../mount/files.ts';

export interface Embedded {
  /** As `Files` gives it. */
  module(name: string): Promise<unknown>;
  workerSource(build: string): Promise<string>;
  wasmBase64(build: string): Promise<string>;
}

function decode(base64: string): BufferSource {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function embeddedFiles({ module, workerSource, wasmBase64 }: Embedded): Files {
  return {
    wasmName: (build) => `the wasm of ${build}`,
    wasm: (build) => wasmBase64(build).then(decode),
    workerUrls: async (build) => [blobUrl(await workerSource(build))],
    module: module as Files['module'],
  };
}
