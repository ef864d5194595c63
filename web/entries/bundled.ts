// The library's other files under a bundler. Each is a JavaScript chunk behind a dynamic import,
// which is the one kind of file that every bundler carries along with no configuration.
import { CHUNKS } from 'lazy-chunks';
import { embeddedFiles } from './embedded.ts';

const load = (name: string): Promise<unknown> => CHUNKS[name]!();
const loadText = async (name: string) => ((await load(name)) as { default: string }).default;

export const bundledFiles = embeddedFiles({
  module: load,
  workerSource: (build) => loadText(`${build}-source`),
  wasmBase64: (build) => loadText(`${build}-wasm`),
});
