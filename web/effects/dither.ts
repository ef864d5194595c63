import { dither_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export { shrink } from './blocks.ts';
export const effect = define(dither_frag, 3, 1);
