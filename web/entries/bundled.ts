// The library's other files under a bundler. Each is a JavaScript chunk behind a dynamic import,
// which is the one kind of file that every bundler carries along with no configuration.
import { CHUNKS } from 'lazy-chunks';
import { embeddedFiles } from './embedded.ts';

/** The fallback's photos are many and seldom needed, so even their list is a chunk. */
async function load(name: string): Promise<unknown> {
  const chunks =
    name in CHUNKS ? CHUNKS : ((await load('photos')) as { CHUNKS: typeof CHUNKS }).CHUNKS;
  return chunks[name]!();
}

const loadText = async (name: string) => ((await load(name)) as { default: string }).default;

export const bundledFiles = embeddedFiles({
  module: load,
  workerSource: (build) => loadText(`${build}-source`),
  wasmBase64: (build) => loadText(`${build}-wasm`),
});
