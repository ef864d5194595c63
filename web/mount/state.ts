// What the handle, the session and the stage of one background share.
import type { Choices } from '../options/choices.ts';
import type { SceneTable, Values } from '../options/spec.ts';
import type { Files } from './files.ts';
import type { HostStyles } from './host.ts';
import type { Layer } from './layer.ts';
import type { Runner } from './runner.ts';

/** What outlasts the host's stay in the document. */
export interface Mounted {
  host: HTMLElement;
  layer: Layer;
  files: Files;
  choices: Choices;
  /** The site's, or else a random one. */
  seed(): string;
  seeks: number;
  /** Whether most text in front is dark, once that has been measured. */
  darkText?: boolean | undefined;
  /** The host has been near the viewport, or the site is waiting. */
  wanted: boolean;
  /** The first frame or the fallback is showing. */
  shown(): void;
  refused(option: string, reason: string): void;
}

/** What lasts for that stay. The stage is a file of its own, and reaches the loader through this. */
export interface SessionState {
  mounted: Mounted;
  files: Files;
  hostStyles: HostStyles;
  /** `resolve`, for the text that is in front now. */
  resolve(choices: Choices, onLight?: boolean): Values;
  /** The present scene's, once it has come. */
  table(): SceneTable | undefined;
  runner?: Runner;
}
