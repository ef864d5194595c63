// The build writes this module. See tools/package/command.ts.
declare module 'command-data' {
  type Row = [name: string, description: string];

  export const HELP: {
    common: Row[];
    scenes: Record<string, { summary: string; options: Row[] }>;
  };
  /** The JavaScript that Emscripten wrote for each scene. */
  export const MODULES: Record<
    string,
    () => Promise<{ default: import('../engine/module.ts').CreateModule }>
  >;
}
