// The gallery's state is the library's own `Choices`, holding only what differs from the defaults.
import type { Rgba } from '../engine/protocol.ts';
import { type Choices, merge, newSeed, resolve, specsOf } from '../options/catalog.ts';
import { isLight, over } from '../options/color.ts';
import { resolveInHost } from '../options/resolve.ts';
import type { Values } from '../options/spec.ts';
import { toHex } from '../palette/hex.ts';
import { createPalette } from '../palette/index.ts';
import { colorNames, lookOptions } from './catalog.ts';
import { rgbaOf } from './color.ts';

export type Changes = Record<string, unknown>;
export type Refuse = (message: string) => void;

const STAGE: Rgba = [0, 0, 0, 1];

/** Whether the scene takes its colours for a light page. The stage behind it is dark. */
export function isOnLight(choices: Choices): boolean {
  return isLight(rgbaOf(resolve(choices).background)) ?? false;
}

/** The value that every option has on the stage. */
export function valuesOf(choices: Choices): Values {
  const values = resolve(choices, isOnLight(choices));
  if (!values.colors) return values;
  const read = (_: string, color: string) => rgbaOf(color);
  const backdrop = (background: Rgba) => over(background, STAGE);
  const resolved = resolveInHost(choices, false, { read, backdrop }, () => {});
  createPalette(read, () => {})(resolved, choices.given);
  for (const name of colorNames(choices.scene)) {
    const value = resolved.values[name]!;
    values[name] = choices.given[name] ?? (Array.isArray(value) ? toHex(value) : value);
  }
  return values;
}

/** Checks changes and lays them over the choices, then drops whatever changes nothing. */
export function change(old: Choices | undefined, changes: Changes, refuse: Refuse): Choices {
  const choices = merge(old, changes, refuse);
  const { preset, seed, ...rest } = choices.given;
  const base = resolve(
    { scene: choices.scene, given: preset ? { preset } : {} },
    isOnLight(choices),
  );
  const differing = Object.entries(rest).filter(([name, value]) => {
    const overrides = rest.colors && colorNames(choices.scene).includes(name);
    return overrides || String(value) !== String(base[name] ?? '');
  });
  return {
    scene: choices.scene,
    given: { ...(preset && { preset }), seed: seed || newSeed(), ...Object.fromEntries(differing) },
  };
}

/** The changes that undo all tuning of a scene's look. */
export function untuned(scene: string): Changes {
  return Object.fromEntries(lookOptions(scene).map(({ name }) => [name, null]));
}

/** As `mount` takes them. A link's image keeps its padding, since a chosen file has lost its own. */
export function optionsOf({ scene, given }: Choices): Values {
  const specs = specsOf(scene);
  const images = Object.entries(given)
    .filter(([name, url]) => specs[name]?.[0] === 'image' && /^[^#]+$/.test(`${url}`))
    .map(([name, url]) => [name, `${url}#padded`]);
  return { scene, ...given, ...Object.fromEntries(images) };
}
