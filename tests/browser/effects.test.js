// What `effect` and `effectSize` draw, and what they fetch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { framesPass, open, until } from '../support/page.js';
import { gap, luminance, meanGap } from '../support/picture.js';
import { worstContrast } from '../support/readable.js';

const STILL = { scene: 'anodize', seed: 1, paused: true, controls: false, background: '#000' };
const SIZE = [240, 160];
const BLACK = [0, 0, 0];

const fetchedEffects = ({ server }) =>
  EFFECTS.filter((effect) => server.requests.some((path) => path.includes(`/${effect}.`)));

/** The share of pixels that are unlike the top left one of their square. */
const shareOffGrid = (picture, side) =>
  picture.mean((pixel, x, y) => gap(pixel, picture.at(x - (x % side), y - (y % side))) > 0);

for (const ratio of [1, 1.5, 2, 3]) {
  test(`cells are flat squares of whole pixels at a pixel ratio of ${ratio}`, async (t) => {
    const page = await open(t, { size: [202, 134], deviceScaleFactor: ratio });
    await page.mount(STILL);
    for (const [effect, effectSize] of Object.entries({ pixelate: 14, dither: 4 })) {
      await page.set({ effect, effectSize });
      const [picture, side] = [await page.picture(), effectSize * ratio];
      assert.equal(shareOffGrid(picture, side), 0, effect);
      assert.ok(shareOffGrid(picture, 2 * side) > 0.1, effect);
      assert.equal((await page.snapshot()).shareChanged(picture), 0, effect);
    }
    assert.deepEqual(page.messages, []);
  });
}

test("a playing scene's effect is crisp at the screen's pixels, unless the site limits them", async (t) => {
  const page = await open(t, { size: [120, 80], deviceScaleFactor: 3 });
  await page.mount({ ...STILL, paused: false, quality: 0.25, effect: 'pixelate', effectSize: 5 });
  await framesPass(page);
  assert.equal(shareOffGrid(await page.picture(), 15), 0);
  assert.equal((await page.stats()).width, 24, 'a pixel for each block');
  assert.equal((await page.set({ effect: 'halftone' })).width, 360);
  assert.equal((await page.set({ maxPixelRatio: 2 })).width, 240);
  assert.ok((await page.set({ effect: 'none' })).width < 240);
});

test('a block has the mean colour of the scene in it, and dither covers as much', async (t) => {
  const page = await open(t, { size: [480, 320] });
  await page.mount(STILL);
  const plain = await page.snapshot();
  for (const [effect, effectSize] of Object.entries({ pixelate: 8, dither: 1 })) {
    await page.set({ effect, effectSize });
    const picture = await page.snapshot();
    const errors = [];
    for (let y = 0; y < plain.height; y += 16) {
      for (let x = 0; x < plain.width; x += 16) {
        const meanOf = (one) =>
          [0, 1, 2].map((at) => one.mean((pixel) => pixel[at], { x, y, width: 16, height: 16 }));
        errors.push(gap(meanOf(picture), meanOf(plain)));
      }
    }
    const error = errors.reduce((sum, one) => sum + one) / errors.length;
    assert.ok(error < 6, `${effect} is ${error} levels off`);
  }
});

test('halftone dots, characters and ribs stand where their size says', async (t) => {
  const page = await open(t, { size: SIZE, deviceScaleFactor: 2 });
  await page.mount({ ...STILL, effect: 'halftone', effectSize: 12 });
  const dots = await page.picture();
  const fromDot = (x, y) => {
    const [across, down] = [x, y].map((place) => Math.abs(((place + 0.5) % 24) - 12));
    return Math.min(Math.hypot(across, down), Math.hypot(12 - across, 12 - down));
  };
  const lit = (picture, where) =>
    picture.mean((pixel, x, y) => where(x, y) && gap(pixel, BLACK) > 0);
  assert.equal(
    lit(dots, (x, y) => fromDot(x, y) > 9),
    0,
  );
  assert.ok(lit(dots, (x, y) => fromDot(x, y) < 4) > 0.08);

  // A character is 5 by 7 dots in a box of 7 by 10.
  await page.set({ effect: 'ascii', effectSize: 20 });
  const text = await page.picture();
  assert.equal(shareOffGrid(text, 4), 0);
  assert.equal(
    lit(text, (x, y) => x % 28 < 4 || x % 28 >= 24 || y % 40 < 4 || y % 40 >= 32),
    0,
  );
  assert.ok(text.shareUnlike(BLACK) > 0.03);

  await page.set({ effect: 'glass', effectSize: 30 });
  const glass = await page.picture();
  const stepAt = (x) =>
    glass.mean((pixel, _, y) => gap(pixel, glass.at(x - 1, y)), { x, width: 1 });
  const steepest = Array.from({ length: glass.width - 1 }, (_, x) => [x + 1, stepAt(x + 1)])
    .sort((first, second) => second[1] - first[1])
    .slice(0, 5);
  assert.deepEqual(
    steepest.map(([x]) => x % 60),
    [0, 0, 0, 0, 0],
  );
});

test('glass on a canvas with fewer rows looks as its snapshot does', async (t) => {
  const page = await open(t, { size: [480, 320] });
  const { width, height } = await page.mount({ ...STILL, effect: 'glass' });
  assert.ok(width === 480 && height < 160, `${width}x${height}`);
  const lost = meanGap(await page.picture(), await page.snapshot());
  assert.ok(lost < 1.5, `${lost} levels`);
});

for (const { name: scene } of scenes) {
  test(`every effect shows ${scene} in its colours, on dark, light and nothing`, async (t) => {
    const page = await open(t, { size: SIZE });
    await page.mount({ ...STILL, scene, colors: '#00c040' });
    for (const effect of EFFECTS) {
      for (const [background, level] of [['#000', 0], ['#fff', 255], ['transparent']]) {
        await page.set({ effect, background });
        const picture = await page.snapshot();
        const what = `${effect} on ${background}`;
        const isGreen = ([red, green, blue, alpha]) =>
          alpha > 20 && green - Math.max(red, blue) > 15;
        const isOther = ([red, green, blue, alpha]) =>
          alpha > 20 && Math.max(red, blue) - green > 15;
        assert.ok(picture.mean(isGreen) > 0.002, `${what} is empty`);
        assert.equal(picture.mean(isOther), 0, what);
        const alpha = picture.mean((pixel) => pixel[3]);
        if (level !== undefined) assert.equal(alpha, 255, what);
        else assert.ok(alpha < 200, what);
      }
    }
    assert.deepEqual(page.messages, []);
  });
}

test('text in front of an effect meets WCAG AA', async (t) => {
  const body = `<div id="host" style="position:fixed;inset:0;display:grid;place-items:center">
    <p style="font:16px sans-serif">Some small words to read</p></div>`;
  const page = await open(t, { size: [320, 200], body });
  for (const [color, background] of [
    ['#fff', '#000'],
    ['#222', '#fff'],
  ]) {
    await page.$eval('p', (text, color) => (text.style.color = color), color);
    for (const scene of ['anodize', 'led-matrix']) {
      await page.mount({ ...STILL, scene, background });
      for (const effect of EFFECTS) {
        await page.set({ effect });
        const ratio = await worstContrast(page, 'p');
        assert.ok(ratio >= 4.5, `${ratio} for ${color} over ${scene} with ${effect}`);
      }
      for (const effectSize of [23, 61]) {
        await page.set({ effect: 'pixelate', effectSize });
        assert.ok((await worstContrast(page, 'p')) >= 4.5, `${scene} in blocks of ${effectSize}`);
      }
      await page.evaluate(() => background.destroy());
    }
  }
});

test('a mask cuts an effect with its own sharp edge', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...STILL, text: 'HI' });
  const plain = await page.snapshot();
  await page.set({ effect: 'pixelate', effectSize: 30 });
  const blocks = await page.snapshot();
  assert.ok(blocks.shareUnlike(BLACK) > 0.05);
  assert.ok(blocks.shareChanged(plain, undefined, 12) > 0.02);
  assert.ok(
    blocks.mean((pixel, x, y) => !gap(plain.at(x, y), BLACK) && gap(pixel, BLACK) > 12) < 0.002,
  );
});

test('only the effect in use is fetched, and taking it off gives the scene back', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...STILL, effect: 'none' });
  const plain = await page.picture();
  await page.set({ effect: 'halftones' });
  assert.match(page.messages.join(), /effect.*halftones.*Did you mean halftone\?/);
  assert.deepEqual(fetchedEffects(page), []);
  await page.set({ effect: 'ASCII' });
  assert.deepEqual(fetchedEffects(page), ['ascii']);
  await page.set({ effect: null });
  await until(async () => !(await page.picture()).shareChanged(plain));
});

test('an effect is asked for without waiting for the stage', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.route('**/stage.*', () => {});
  await page.evaluate(() => void Backlit.mount('#host', { scene: 'anodize', effect: 'Glass' }));
  await until(() => fetchedEffects(page).length);
  assert.deepEqual(fetchedEffects(page), ['glass']);
});

test('without its file, an effect gets one message and the scene runs plain', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.route('**/dither.*', (route) => route.abort());
  assert.equal((await page.mount({ ...STILL, effect: 'dither' })).renderer, 'worker');
  await page.set({ effectSize: 5 });
  assert.equal(page.messages.length, 1);
  assert.match(page.messages[0], /dither/);
  assert.ok((await page.picture()).mean(luminance) > 0.02);
});

test('the fallback shows a form of each effect', async (t) => {
  const page = await open(t, { size: SIZE, initScript: 'delete WebAssembly.compile' });
  assert.equal((await page.mount(STILL)).renderer, 'fallback');
  const seen = [await page.snapshot()];
  for (const effect of EFFECTS) {
    await page.set({ effect, effectSize: 10 });
    const picture = await page.snapshot();
    assert.ok(picture.shareUnlike(BLACK) > 0.05, effect);
    for (const other of seen) assert.ok(picture.shareChanged(other, undefined, 12) > 0.05, effect);
    if (['dither', 'pixelate'].includes(effect)) assert.equal(shareOffGrid(picture, 10), 0);
    seen.push(picture);
  }
});
