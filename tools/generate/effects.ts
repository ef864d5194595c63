// The effects' shaders, as strings for their parts to import.
import { EFFECTS } from '../../web/effects/names.ts';
import { shaderSource } from '../glsl.ts';

export function writeEffectShaders(): string {
  return EFFECTS.map((name) => {
    return `export const ${name}_frag = ${JSON.stringify(shaderSource(`effects/${name}.frag`))};\n`;
  }).join('');
}
