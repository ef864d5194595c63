import { ascii_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export const effect = define(ascii_frag, 10, 3);
