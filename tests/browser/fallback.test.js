// The fallback's photos in a page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distPath } from '../../tools/catalog.ts';
import { open } from '../support/page.js';
import { gap } from '../support/picture.js';

const NO_WASM = 'delete WebAssembly.compile';
const STILL = { seed: 1, paused: true, controls: false };
const HEART = { ...STILL, scene: 'liquid-heart', background: 'black', color: 'lime' };
const SIZE = [288, 180];
const greenAt = (picture, x, y) => picture.at(x, y)[1] - picture.at(x, y)[0];

for (const options of [
  { scene: 'anodize', color: '#3070b0', grain: 0 },
  { scene: 'anodize', preset: 'pearl', grain: 0 },
  { scene: 'anodize', preset: 'graphite', grain: 0 },
  { scene: 'liquid-heart', color: '#20c060', glowColor: '#ff8', background: '#124' },
  { scene: 'liquid-heart', color: '#2060e0', glowColor: '#cff', background: '#fed' },
]) {
  test(`the fallback is like the scene itself: ${Object.values(options)}`, async (t) => {
    const pictures = [];
    for (const initScript of [undefined, NO_WASM]) {
      const page = await open(t, { size: [1152, 720], initScript });
      const { renderer } = await page.mount({ ...STILL, ...options });
      assert.equal(renderer, initScript ? 'fallback' : 'worker');
      pictures.push(await page.snapshot({ width: 144 }));
    }
    const [live, still] = pictures;
    const error = live.mean((pixel, x, y) => gap(pixel, still.at(x, y)));
    const content = live.mean((pixel) => gap(pixel, live.at(0, 0)));
    t.diagnostic(`an error of ${error} in ${content}`);
    assert.ok(error < 0.3 * content, `an error of ${error} in ${content}`);
  });
}

test('one photo is fetched, and a strict policy lets it show over nothing', async (t) => {
  const headers = { 'Content-Security-Policy': "default-src 'self'; style-src 'unsafe-inline'" };
  const page = await open(t, { size: SIZE, headers });
  assert.equal((await page.mount({ ...HEART, background: 'transparent' })).renderer, 'fallback');
  const photos = page.server.requests.filter((path) => /-(wide|tall|strip)\./.test(path));
  assert.deepEqual(photos, [`/${distPath('liquid-heart.light-wide.js')}`]);
  const picture = await page.picture();
  assert.ok(greenAt(picture, 120, 110) > 100);
  assert.ok(gap(picture.at(2, 2), [255, 255, 255]) < 4);
});

const NOISY_CANVAS = `;CanvasRenderingContext2D.prototype.getImageData = ((read) => function (...area) {
  const image = read.apply(this, area);
  if (area[2] > 1) image.data.forEach((_, at) => (image.data[at] = (at * 97) % 256));
  return image;
})(CanvasRenderingContext2D.prototype.getImageData)`;
const missing = ['wide', 'tall', 'strip'].map((shape) => [
  `/${distPath(`liquid-heart.plain-${shape}.js`)}`,
  (_, response) => response.writeHead(404).end(),
]);

for (const [cause, settings] of [
  ['no photo comes', { initScript: NO_WASM, routes: Object.fromEntries(missing) }],
  ['a canvas reads as noise', { initScript: NO_WASM + NOISY_CANVAS }],
]) {
  test(`where ${cause}, smooth glows in the scene's colours stand in`, async (t) => {
    const page = await open(t, { size: SIZE, ...settings });
    await page.mount({ ...HEART, glowColor: 'lime' });
    const picture = await page.picture();
    assert.ok(greenAt(picture, 2, 2) > 40);
    const roughness = (pixel, x, y) => gap(pixel, picture.at(x - 1, y));
    assert.ok(picture.mean(roughness, { x: 1 }) < 2);
    assert.deepEqual(page.crashes, []);
  });
}
