// The library's other files, where they travel inside JavaScript or HTML and not beside it.
import { fromBase64 } from '../common/bytes.ts';
import { blobUrl, type Files } from '../mount/files.ts';

export interface Embedded {
  /** As `Files` gives it. */
  module(name: string): Promise<unknown>;
  workerSource(build: string): Promise<string>;
  wasmBase64(build: string): Promise<string>;
}

export function embeddedFiles({ module, workerSource, wasmBase64 }: Embedded): Files {
  return {
    wasmName: (build) => `the wasm of ${build}`,
    wasm: (build) => wasmBase64(build).then(fromBase64),
    workerUrls: async (build) => [blobUrl(await workerSource(build))],
    module: module as Files['module'],
  };
}
