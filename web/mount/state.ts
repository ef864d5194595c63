// What the handle, the session and the stage of one background share.
import type { EngineStats } from '../engine/protocol.ts';
import type { Choices } from '../options/pending.ts';
import type { ColorReader, Resolved } from '../options/resolve.ts';
import type { SceneTable } from '../options/spec.ts';
import type { Runs } from '../transition/cross-fade.ts';
import type { Files } from './files.ts';
import type { HostStyles } from './host.ts';
import type { Layer } from './layer.ts';
import type * as OwnCanvas from './own-canvas.ts';
import type { Runner } from './runner.ts';
import type { Background, SnapshotSize } from './types.ts';

/** What outlasts the host's stay in the document. */
export interface Mounted {
  /** Another takes its place when the page rebuilds it. */
  host: HTMLElement;
  layer: Layer;
  /** Follows the `assets` option. */
  readonly files: Files;
  choices: Choices;
  /** Before the last change, for when the engine refuses a value. */
  previous: Choices;
  /** Of the last change, as the site gave it. */
  duration?: unknown;
  /** The site's, or else a random one. */
  seed(): string;
  /** Whether most text in front is dark, once that has been measured. */
  darkText?: boolean | undefined;
  /** The host has been near the viewport, or the site is waiting. */
  wanted: boolean;
  /** The first frame or the fallback is showing. */
  shown(): void;
}

/** What lasts for that stay. The stage is a file of its own, and reaches the loader through this. */
export interface SessionState extends Runs {
  mounted: Mounted;
  files: Files;
  hostStyles?: HostStyles;
  /** Whether the backdrop is to suit dark text. */
  darkText(): boolean;
  /** Adds to the layer's styles. */
  style(css: string, signal: AbortSignal): void;
  runner?: Runner;
  /** Ends the outgoing runs. */
  retire(): void;
  update(): void;
  ownCanvas?: typeof OwnCanvas | undefined;
}

/** A scene may bring page code of its own in its table's file, as web/shader does. */
export interface ExtendedTable extends SceneTable {
  /** Adds to the options each time that they are resolved. The signal is the stage's. */
  extend?(
    resolved: Resolved,
    session: SessionState,
    colors: ColorReader,
    complain: (message: string) => void,
    signal: AbortSignal,
  ): void;
}

export interface Stage {
  /** Call after any change. */
  update(): void;
  /** All that `stats()` has to say: why it is not in a worker, why it is idle, and what is amiss. */
  reason(): string;
  stats(): Promise<EngineStats | undefined>;
  /** Resolves with nothing if the engine goes away first. */
  snapshot(size: SnapshotSize): Promise<Blob | undefined>;
}

export interface Session extends SessionState {
  stage?: Stage;
  /** Resolves when the stage has the present scene's options, or never will. */
  loading?: Promise<void>;
  /** Why the stage or the options are late, or could not be had. Only the backdrop and plain text show then. */
  trouble?: string;
}

export type Tag = HTMLScriptElement & { controller?: Background };

/** How a background came to its host. */
export interface Whereabouts {
  /** Takes the layer, for an element that has a shadow root of ours. */
  root?: ShadowRoot;
  /** What the site named the host by. */
  selector?: string;
  /** The script tag that asked for it. */
  tag?: Tag;
}

/** A background on its host. heirs.ts is a file of its own, and reaches the loader through this. */
export interface Placement {
  mounted: Mounted;
  where: Whereabouts;
  signal: AbortSignal;
  session?: Session;
  /** The same background, on the page's copies of the host. */
  copies: Set<Placement>;
  /** Call after any change. */
  update(): void;
  /** Does nothing if the site has mounted a background there itself. */
  moveTo(heir: Element | null | undefined): void;
  place(mounted: Mounted, where: Whereabouts, life: AbortController): Placement;
}
