// Writes small shaders and exports, and opens a page for them.
import assert from 'node:assert/strict';
import { open } from './page.js';
import { gap } from './picture.js';

export const SIZE = [64, 32];
export const STILL = { scene: 'shader', paused: true, time: 2, quality: 1, controls: false };

/** A shader for Shadertoy whose colour is this expression, of `at`. */
export function toy(color, before = '') {
  return `${before}\nvoid mainImage(out vec4 color, vec2 at) { color = vec4(${color}); }`;
}

/** `inputs` are by channel. A letter is that buffer, and anything else an input's fields. */
export function pass(name, code, ...inputs) {
  const idOf = (letter) => 257 + 'ABCD'.indexOf(letter);
  const sampler = { filter: 'nearest', wrap: 'clamp', vflip: 'false' };
  return {
    type: name.length === 1 ? 'buffer' : name,
    code,
    outputs: name.length === 1 ? [{ id: idOf(name) }] : [],
    inputs: inputs.map((input, channel) => {
      const fields = typeof input === 'string' ? { ctype: 'buffer', id: idOf(input) } : input;
      return { channel, sampler, ...fields };
    }),
  };
}

export const exported = (...renderpass) => JSON.stringify({ Shader: { renderpass } });

/** `expected` is from 0 to 1. */
export function assertColor(pixel, expected, label) {
  const levels = expected.map((part) => part * 255);
  assert.ok(gap(pixel, levels) <= 1.01, `${label ?? ''} ${pixel} is not ${levels}`);
}

/** As `open`, with `draw(options)` for the picture and `middle(options)` for its middle pixel. */
export async function openShader(test, options = {}, settings = {}) {
  const page = await open(test, { size: SIZE, ...settings });
  await page.mount({ ...STILL, source: toy('0'), ...options });
  const draw = (changes = {}) => page.set(changes).then(() => page.snapshot());
  const middle = async (changes) => (await draw(changes)).at(SIZE[0] / 2, SIZE[1] / 2);
  return Object.assign(page, { draw, middle });
}
