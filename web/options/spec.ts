// The shape of the option tables that the build derives from C++. Tuples keep the loader small.

export type Parsed = number | string | boolean | string[];
export type Values = Record<string, Parsed | undefined>;

export type Spec =
  | [kind: 'number' | 'integer', initial: number | 'auto' | undefined, min: number, max: number]
  | [kind: 'flag', initial: boolean]
  | [kind: 'choice' | 'list', initial: string | undefined, choices: string[]]
  | [kind: 'color', initial: string, onLight?: string]
  | [kind: 'text', initial: string | undefined, pattern: string, allowed: string]
  | [kind: 'image' | 'selector' | 'font', initial?: undefined];

export interface SceneTable {
  /** In the order of the scene's C++ struct. */
  options: Record<string, Spec>;
  presets: Record<string, Values>;
  background: string;
  maxTime: number;
  threads: boolean;
  maskTint: number;
}
