// What the build and the loader agree on about the names of files.

/** The files that may share a first word, in the order that their hashes are listed in. */
export const ENDINGS = ['.js', '.wasm', '.options.js', '.threads.js', '.threads.wasm'];
