// The shape of an effect's part. Each is a download of its own, named as the option names it.
import type { Effect } from '../engine/protocol.ts';
import type { Resolved } from '../options/resolve.ts';

export interface EffectPart {
  effect(resolved: Resolved): Effect;
}

/** `usual` is the size for `auto`, and `texels` is how many of the scene's pixels span a cell. */
export function define(shader: string, usual: number, texels: number): EffectPart['effect'] {
  return ({ options, table }) => [
    shader.replace('1234', `${table.effectGain}`),
    Number(options.effectSize) || usual,
    texels,
  ];
}
