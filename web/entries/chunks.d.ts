// The build writes this module: a dynamic import of each chunk in lib/chunks/, by its name.
declare module 'lazy-chunks' {
  export const CHUNKS: Record<string, () => Promise<unknown>>;
}
