import { halftone_frag } from '../generated/effects.ts';
import { define } from './define.ts';

export const effect = define(halftone_frag, 10, 3);
