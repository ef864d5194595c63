// Which of the library's parts a page with certain options can come to ask for.
import { PARTS } from 'built';
import { EFFECTS } from '../effects/names.ts';
import { needsFinish } from '../finish/wanted.ts';
import { specsOf, tableOf } from '../options/catalog.ts';
import { isChannel, kindOf } from '../options/channels.ts';
import type { Values } from '../options/spec.ts';

/** The names of the options whose values are images. A shader's channel may hold a word instead. */
export function imageNames(scene: string, options: Values): string[] {
  return Object.entries(specsOf(scene)).flatMap(([name, [kind]]) => {
    const value = `${options[name] ?? ''}`.trim();
    const isImage = kind === 'image' || (isChannel(name) && kindOf(value) === 'picture');
    return value && isImage ? name : [];
  });
}

/** `options` are all of them, resolved. A part that is not named here is always needed. */
export function partsFor(scene: string, options: Values): string[] {
  const images = imageNames(scene, options).filter((name) => name in tableOf(scene).options);
  const isShader = scene === 'shader';
  const needed: Record<string, unknown> = {
    mask: options.text,
    logo: options.mask,
    image: images.some((name) => !isChannel(name)),
    channel: images.some(isChannel),
    uniforms: isShader,
    example: isShader && !options.source && !options.file,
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
