// The build writes this module. See tools/package/built.ts.
declare module 'built' {
  export const VERSION: string;
  /** Page code that is fetched on demand, as tools/bundle.ts lists it. */
  export const PARTS: string[];
  /** The name of each file in dist/, by its name without the hash. */
  export const FILE_NAMES: Record<string, string>;
  /** What HTTP calls each status from 400 on. */
  export const STATUS_NAMES: Record<string, string>;
}
