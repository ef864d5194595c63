// What a visitor downloads by script tag, gzipped.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { gzippedSize } from '../support/size.js';

const LIGHT_SCENES = ['constellation', 'anodize', 'led-matrix'];

test('the loader is at most 10 KB', () => {
  assert.ok(gzippedSize('dist/backlit.js') <= 10_000, `${gzippedSize('dist/backlit.js')} bytes`);
});

for (const { name } of scenes) {
  const limit = LIGHT_SCENES.includes(name) ? 44_000 : 64_000;
  test(`${name} is at most ${limit / 1000} KB in all`, () => {
    const files = ['backlit.js', 'stage.js', `${name}.js`, `${name}.wasm`];
    // The others must fit with the code for text, too.
    if (name !== 'constellation') files.push('pictures.js');
    const total = files.reduce((sum, file) => sum + gzippedSize(`dist/${file}`), 0);
    assert.ok(total <= limit, `${total} bytes`);
  });
}
