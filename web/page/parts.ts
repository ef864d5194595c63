// Which of the library's parts a page with certain options can come to ask for.
import { PARTS } from 'built';
import { EFFECTS } from '../effects/names.ts';
import { needsFinish } from '../finish/wanted.ts';
import { tableOf } from '../options/catalog.ts';
import type { Values } from '../options/spec.ts';

/** `options` are all of them, resolved. A part that is not named here is always needed. */
export function partsFor(scene: string, options: Values): string[] {
  const hasImage = Object.entries(tableOf(scene).options).some(([name, [kind]]) => {
    return kind === 'image' && options[name];
  });
  const needed: Record<string, unknown> = {
    mask: options.text,
    logo: options.mask,
    image: hasImage,
    finish: needsFinish({ options, table: tableOf(scene) }, true),
    heirs: false,
    names: false,
    transition: false,
    'own-canvas': false,
    palette: options.colors,
    readable: options.keepReadable !== 'none',
    ...Object.fromEntries(EFFECTS.map((name) => [name, options.effect === name])),
  };
  return [...PARTS.filter((part) => !(part in needed) || needed[part]), `${scene}.options`];
}
