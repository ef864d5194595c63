// The shape of the option tables that the build derives from C++. Tuples keep them small.
import type { Rgba } from '../engine/protocol.ts';

export type Parsed = number | string | boolean | string[];
export type Values = Record<string, Parsed | undefined>;

export type Spec =
  | [kind: 'number' | 'integer', initial: number | 'auto' | undefined, min: number, max: number]
  | [kind: 'flag', initial: boolean]
  | [kind: 'choice' | 'list', initial: string | undefined, choices: string[]]
  | [kind: 'color', initial: string, onLight?: string]
  | [kind: 'text', initial: string | undefined, pattern: string, allowed: string]
  | [kind: 'selector', initial: 'auto']
  | [kind: 'image' | 'font' | 'colors' | 'custom', initial?: undefined];

/**
 * All that the loader knows of a scene. It has the presets whose `background` is unlike the scene's,
 * and those that set none. A scene that fills its box has a colour to show until it has loaded.
 */
export type SceneSummary = [
  background: string,
  presets: Record<string, string>,
  threads: number,
  glow?: string,
];

/** The rest, which is a file that travels with the scene. */
export interface SceneTable {
  options: Record<string, Spec>;
  presets: Record<string, Values>;
  /** Presets' colours for a dark backdrop and for a light one, where they were made for the other. */
  adapted: [onDark: Record<string, Values>, onLight: Record<string, Values>];
  /** What each colour option takes from `colors`; see Role in cpp/core/options.hpp. */
  roles: Record<string, [place: number, tone: number]>;
  /** The stops of the scene's ramp, if it has one, as they are without `colors`. */
  ramp: Record<string, Rgba>;
  rampTone: number;
  /** Numbers that `colors` turns to 0. */
  addHues: string[];
  maskTint: number;
  effectGain: number;
  maxTime: number;
}
