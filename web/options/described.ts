// The scenes and their options in full, as the build writes them to catalog.json for the gallery.
import type { Spec, Values } from './spec.ts';

export interface Option {
  name: string;
  kind: Spec[0];
  about: string;
  initial?: number | string | boolean;
  unit?: string;
  min?: number;
  max?: number;
  choices?: string[];
  onLight?: string;
  /** With `tone`, a colour's role. */
  place?: number;
  tone?: number;
  addsHues?: number;
  pattern?: string;
  allowed?: string;
  /** A custom option's, in TypeScript. */
  type?: string;
}

export interface Preset {
  name: string;
  about: string;
  values: Values;
}

export interface Ramp {
  stops: number;
  tone: number;
}

export interface Scene {
  name: string;
  summary: string;
  background: string;
  maxTime: number;
  maskTint: number;
  effectGain: number;
  threads: boolean;
  options: Option[];
  presets: Preset[];
  /** With no stops where the scene has none. */
  ramp: Ramp;
}

export interface Catalog {
  common: Option[];
  scenes: Scene[];
}
