// The gallery's state is the library's own `Choices`, holding only what differs from the defaults.
import type { Rgba } from '../engine/protocol.ts';
import { type Choices, merge, newSeed, resolve, specsOf } from '../options/catalog.ts';
import { isLight, over } from '../options/color.ts';
import { parse } from '../options/parse.ts';
import { resolveInHost } from '../options/resolve.ts';
import type { Parsed, Values } from '../options/spec.ts';
import { toHex } from '../palette/hex.ts';
import { createPalette } from '../palette/index.ts';
import { A_PALETTE, isPalette } from '../palette/list.ts';
import { colorNames, tuningOptions } from './catalog.ts';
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

/** Whether the stage stands at one moment. */
export function isStill(choices: Choices): boolean {
  const { paused, speed } = resolve(choices);
  return Boolean(paused) || !speed;
}

/** The names of the given options that have the value that they would have anyway. */
export function idleNames(choices: Choices): string[] {
  const { preset, ...rest } = choices.given;
  const base = resolve(
    { scene: choices.scene, given: preset ? { preset } : {} },
    isOnLight(choices),
  );
  return Object.keys(rest).filter((name) => {
    const overrides = rest.colors && colorNames(choices.scene).includes(name);
    return !overrides && String(rest[name]) === String(base[name] ?? '');
  });
}

/**
 * Checks changes and lays them over the choices, then drops whatever changes nothing. A colour is
 * kept even so, since one that nobody chose follows the backdrop and the palette.
 */
export function change(old: Choices | undefined, changes: Changes, refuse: Refuse): Choices {
  const choices = merge(old, changes, refuse);
  const specs = specsOf(choices.scene);
  const idle = idleNames(choices).filter((name) => specs[name]![0] !== 'color');
  const { preset, seed, ...rest } = without(choices.given, idle);
  return {
    scene: choices.scene,
    given: { ...(preset && { preset }), seed: seed || newSeed(), ...rest },
  };
}

/** What the option must be, if it cannot be this. */
export function demandOf(scene: string, name: string, value: Parsed): string | undefined {
  const isColor = (color: string): boolean => CSS.supports('color', color);
  if (name === 'colors' && !isPalette(`${value}`, isColor)) return A_PALETTE;
  const result = parse(name, specsOf(scene)[name]!, value);
  return typeof result === 'string' ? result : undefined;
}

export function without(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

/** The changes that take back all tuning of a scene's look. */
export function untuned(scene: string): Changes {
  return Object.fromEntries(tuningOptions(scene).map(({ name }) => [name, null]));
}

/** As `mount` takes them. A link's image keeps its padding, since a chosen file has lost its own. */
export function optionsOf({ scene, given }: Choices): Values {
  const specs = specsOf(scene);
  const images = Object.entries(given)
    .filter(([name, url]) => specs[name]?.[0] === 'image' && /^[^#]+$/.test(`${url}`))
    .map(([name, url]) => [name, `${url}#padded`]);
  return { scene, ...given, ...Object.fromEntries(images) };
}
