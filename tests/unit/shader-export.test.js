// Finding the passes in a Shadertoy export.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { passesOf } from '../../web/engine/shader-export.ts';
import { seeded } from '../support/random.js';

test('an export reads the same in every wrapping and spelling', () => {
  const random = seeded(1);
  for (let round = 0; round < 200; round++) {
    const filter = random.pick(['nearest', 'linear', 'mipmap']);
    const [repeats, flipped] = [random.next() < 0.5, random.next() < 0.5];
    const sampler = { filter, wrap: repeats ? 'repeat' : 'clamp', vflip: `${flipped}` };
    const file = random.pick([
      { ctype: 'buffer', src: '/a.png' },
      { type: 'buffer', filepath: '/a.png' },
    ]);
    const id = random.pick([257, '4dXGR8']);
    const code = `"\\é${round}\n`;
    const inputs = [{ channel: round % 4, id, sampler, ...file }];
    const shader = {
      renderpass: [
        { type: 'buffer', code, inputs, outputs: [{ id }] },
        { type: 'image', code },
      ],
    };
    const wrapped = random.pick([
      shader,
      { Shader: shader },
      [shader],
      [{ Shader: shader }],
      { shaders: [shader] },
    ]);
    const smoothing = ['nearest', 'linear', 'mipmap'].indexOf(filter);
    assert.deepEqual(passesOf(random.pick(['', '\uFEFF', '\n ']) + JSON.stringify(wrapped)), [
      {
        type: 'buffer',
        output: `${id}`,
        code,
        inputs: [[round % 4, 'buffer', `${id}`, '/a.png', smoothing, repeats, flipped]],
      },
      { type: 'image', output: '', code, inputs: [] },
    ]);
  }
});

test('any JSON gives passes whose fields the wasm can take', () => {
  const random = seeded(2);
  const keys =
    'Shader shaders renderpass type code inputs outputs id channel sampler filter toString'.split(
      ' ',
    );
  function junk(depth) {
    const some = () => Array.from({ length: random.between(0, 4) }, () => junk(depth - 1));
    const kind = depth > 0 ? random.next() : 0;
    if (kind < 0.3) return random.pick([null, 0, -1, 1e99, '', 'image', true]);
    return kind < 0.6
      ? some()
      : Object.fromEntries(some().map((value) => [random.pick(keys), value]));
  }
  let seen = 0;
  for (let round = 0; round < 3000; round++) {
    const pass = { inputs: [junk(3)], ...junk(3) };
    for (const { type, output, code, inputs } of passesOf(
      JSON.stringify([round % 2 ? junk(5) : { renderpass: [pass] }]),
    )) {
      assert.equal(
        [type, output, code].map((field) => typeof field).join(),
        'string,string,string',
      );
      for (const input of inputs) {
        assert.equal(
          input.map((field) => typeof field).join(),
          'number,string,string,string,number,boolean,boolean',
        );
        seen++;
      }
    }
  }
  assert.ok(seen > 500);
});
