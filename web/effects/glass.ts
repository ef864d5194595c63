import { glass_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export const effect = define(glass_frag, 40, 14);
