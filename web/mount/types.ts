// The public types of a mounted background.
import type { EngineStats } from '../engine/protocol.ts';
import type { Changes, SceneName } from '../generated/options.ts';
import type { Renderer } from './runner.ts';

export interface Stats extends EngineStats {
  /** Where the scene is being drawn. */
  renderer: Renderer;
  /** When the renderer is not `worker`, or nothing is being drawn: why, and how to mend it. */
  reason: string;
  /** The seed in use. */
  seed: string;
}

/** In pixels. One side alone keeps the shape of the box; neither gives its size on screen. */
export interface SnapshotSize {
  width?: number;
  height?: number;
}

export interface Timing {
  /**
   * Milliseconds that a change takes, up to 600,000. Numbers and colours ease, and the rest
   * cross-fades. With reduced motion, it jumps.
   */
  duration?: number | null | undefined;
}

export interface Background<Scene extends SceneName = SceneName> {
  /** Resolves when the first frame or the fallback is showing. Reading it starts the loading. */
  readonly ready: Promise<void>;
  /** Merges options, live. `null` restores a default. A new scene keeps the common options. */
  set<Next extends SceneName = Scene>(changes: Changes<Next>, timing?: Timing): void;
  pause(): void;
  play(): void;
  stats(): Promise<Stats>;
  /** The present picture as a PNG, at full quality. */
  snapshot(size?: SnapshotSize): Promise<Blob>;
  /** Frees everything and leaves the host's children and styles as they were. Safe to call twice. */
  destroy(): void;
}
