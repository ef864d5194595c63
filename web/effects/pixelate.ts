import { pixelate_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export const effect = define(pixelate_frag, 12, 4);
