// The shape of an effect's part. Each is a download of its own, named as the option names it.
import type { Effect, Settings, Size } from '../engine/protocol.ts';
import type { Resolved } from '../options/resolve.ts';

/** A cell is whole pixels. Sizes often fall on a half, where rounding would waver as the box changes. */
const ROUND_UP = 0.6;

export interface EffectPart {
  effect(request: Resolved & { box: Size; pixels: Size }): Effect;
  /** Changes the settings for a smaller canvas, if one will do, and returns the styles for that. */
  shrink?(settings: Settings): Partial<CSSStyleDeclaration> | undefined;
}

/** `usual` is the size for `auto`, and `texels` is how many of the scene's pixels span a cell. */
export function define(shader: string, usual: number, texels: number): EffectPart['effect'] {
  return ({ options, table, box, pixels }) => {
    const ratio = pixels[0] / box[0];
    const cell = Math.floor((Number(options.effectSize) || usual) * ratio + ROUND_UP) || 1;
    return [shader.replace('1234', `${table.effectGain}`), cell / ratio, Math.min(texels, cell)];
  };
}
