// `backlit`: mounts a background from JavaScript. Importing it does nothing, on a server too.
import type { Options, SceneName } from '../generated/options.ts';
import { mountWith } from '../mount/handle.ts';
import type { Background } from '../mount/types.ts';
import { bundledFiles } from './bundled.ts';

export type { Details } from '../engine/protocol.ts';
export type * from '../generated/options.ts';
export type * from '../mount/types.ts';

/**
 * Puts an animated background behind the content of an element.
 *
 * @param host An element, or a selector for one.
 * @param options The scene, and any of its options.
 * @throws If there is no such element or scene. A bad option is only reported on the console.
 */
export function mount<Scene extends SceneName>(
  host: Element | string,
  options: Options<Scene>,
): Background<Scene> {
  return mountWith(bundledFiles, { target: host, options })[0] as Background<Scene>;
}
