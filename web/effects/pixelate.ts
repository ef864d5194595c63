import { pixelate_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export { shrink } from './blocks.ts';
export const effect = define(pixelate_frag, 12, 4);
