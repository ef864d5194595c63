// Colours as CSS gives them, text and image masks, and text that must stay readable.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { open, SCRIPT, until } from '../support/page.js';
import { gap } from '../support/picture.js';
import { assertSky, NIGHT, STILL_SKY } from '../support/sky.js';

const EMPTY_SKY = { ...STILL_SKY, count: 0 };
const svg = (shapes) => {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${shapes}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
};

test('a colour is the colour that CSS gives', async (t) => {
  const page = await open(t, {
    body: `<div id="host" style="position:fixed;inset:0 0 50%;--accent:#0a7;color:peru"></div>
      <div id="css" style="position:fixed;inset:50% 0 0;--accent:#0a7;color:peru"></div>`,
  });
  await page.mount(EMPTY_SKY);
  const colors = ['rebeccapurple', '#f0a8', 'oklch(70% 0.12 200)', 'var(--accent)', 'currentColor'];
  for (const color of [
    ...colors,
    'color-mix(in srgb, var(--accent), red)',
    ' RED ',
    'var(--no, tan)',
  ]) {
    await page.set({ background: color });
    await page.$eval('#css', (box, color) => (box.style.background = color), color);
    const picture = await page.picture();
    assert.ok(gap(picture.at(9, 9), picture.at(9, 300)) <= 2, color);
  }
  assert.deepEqual(page.messages, []);

  await page.set({ background: 'var(--missing)' });
  await page.set({ speed: 2 });
  assert.equal(gap((await page.picture()).at(9, 9), NIGHT), 0);
  assert.equal(page.messages.length, 1);
  assert.match(page.messages[0], /background cannot be "var\(--missing\)"/);
});

test('a theme that flips, by class or by system, recolours in place', async (t) => {
  const page = await open(t, {
    head: `<style>:root{--paper:#fff} .warm{--paper:#fdb} *{transition:none!important}
      @media (prefers-color-scheme: dark){:root.warm{--paper:#111}}</style>${SCRIPT}`,
  });
  const { hash } = await page.mount({ ...STILL_SKY, background: 'var(--paper)' });
  const shows = (color) => until(async () => (await page.snapshot()).shareUnlike(color) < 0.4);
  assertSky(await page.picture(), undefined, [255, 255, 255]);
  await page.evaluate(() => document.documentElement.classList.add('warm'));
  await until(async () => (await page.picture()).shareUnlike([255, 221, 187]) < 0.4);
  await page.emulateMedia({ colorScheme: 'dark' });
  await shows([17, 17, 17]);
  // The stars, whose colour nobody chose, have gone from ink to light.
  assert.ok((await page.picture()).mean((pixel) => pixel[0] > 200) > 0.0005);
  assert.equal((await page.stats()).hash, hash);
});

/** Which pixels are inside the letters, which the empty sky tints. */
const inLetters = (pixel) => gap(pixel, NIGHT) > 12;

test('the mask has the shapes of the text in the page’s font, fitted to the box', async (t) => {
  const page = await open(t, {
    body: '<div id="host" style="position:fixed;inset:0;font-family:serif"></div>',
  });
  await page.mount(EMPTY_SKY);
  for (const [text, font] of [
    ['404', 'monospace'],
    ['<b>"&\'</script>', 'monospace'],
    ['Жук', 'serif'],
  ]) {
    await page.set({ text, font });
    const picture = await page.snapshot();
    const ink = { left: 1e9, right: 0, top: 1e9, bottom: 0 };
    picture.mean((pixel, x, y) => {
      if (!inLetters(pixel)) return 0;
      Object.assign(ink, { left: Math.min(ink.left, x), right: Math.max(ink.right, x + 1) });
      Object.assign(ink, { top: Math.min(ink.top, y), bottom: y + 1 });
      return 1;
    });
    assert.ok(Math.abs(ink.left + ink.right - 480) < 6 && Math.abs(ink.top + ink.bottom - 320) < 6);
    assert.ok(ink.right - ink.left > 380 && ink.left > 10, JSON.stringify(ink));

    // The same text, drawn by the page into the same bounds.
    const expected = await page.evaluate(
      ([text, font, ink]) => {
        const context = new OffscreenCanvas(480, 320).getContext('2d');
        context.font = `800 200px ${font}`;
        const box = context.measureText(text);
        const scale =
          (ink.right - ink.left) / (box.actualBoundingBoxLeft + box.actualBoundingBoxRight);
        context.setTransform(scale, 0, 0, scale, ink.left, ink.top);
        context.fillText(text, box.actualBoundingBoxLeft, box.actualBoundingBoxAscent);
        const { data } = context.getImageData(0, 0, 480, 320);
        return data.filter((_, index) => index % 4 === 3).join();
      },
      [text, font, ink],
    );
    const alphas = expected.split(',');
    const missed = picture.mean((pixel, x, y) => alphas[y * 480 + x] > 250 && !inLetters(pixel));
    const extra = picture.mean((pixel, x, y) => alphas[y * 480 + x] < 5 && inLetters(pixel));
    assert.ok(missed + extra < 0.15 * picture.mean(inLetters), `${text}: ${missed} ${extra}`);
    assert.equal(
      await page
        .locator('#host')
        .ariaSnapshot()
        .then((tree) => tree.split('\n').length),
      1,
    );
    assert.equal(await page.locator('.label').textContent(), text);
  }
});

test('line breaks are kept, emoji draw, and long text wraps on a phone', async (t) => {
  const page = await open(t, { size: [200, 400] });
  await page.mount(EMPTY_SKY);
  for (const [text, rows] of [
    ['HH\nHH', 2],
    ['HHHH HHHH HHHH', 3],
    ['⬛', 1],
  ]) {
    await page.set({ text });
    const picture = await page.snapshot();
    const filled = Array.from(
      { length: 400 },
      (_, y) => picture.mean(inLetters, { y, height: 1 }) > 0,
    );
    assert.equal(filled.filter((now, y) => now && !filled[y - 1]).length, rows, text);
  }
});

test('the mask is redrawn when a web font comes late', async (t) => {
  const path = 'node_modules/@fontsource/bungee/files/bungee-latin-400-normal.woff2';
  const font = readFileSync(new URL(`../../${path}`, import.meta.url));
  let deliver;
  const page = await open(t, {
    head: `<style>@font-face{font-family:Late;src:url(/late.woff2)} body{font-family:Late,serif}</style>${SCRIPT}`,
    routes: { '/late.woff2': (_, response) => (deliver = () => response.end(font)) },
  });
  await page.mount({ ...EMPTY_SKY, text: 'late' });
  const before = await page.snapshot();
  (await until(() => deliver))();
  await until(async () => (await page.picture()).shareChanged(before) > 0.05);
});

test('an image mask shows the scene through its opaque parts, the right way up', async (t) => {
  const page = await open(t);
  await page.mount({ ...EMPTY_SKY, mask: `${svg('<path d="M0 0h1v1H0z"/>')}#padded` });
  const picture = await page.picture();
  const corners = [
    [190, 110],
    [290, 110],
    [190, 210],
    [290, 210],
  ];
  assert.deepEqual(
    corners.map(([x, y]) => inLetters(picture.at(x, y))),
    [true, false, false, false],
  );
});

for (const option of ['mask', 'poster']) {
  test(`a missing ${option} gets one message with its URL, and the scene shows without it`, async (t) => {
    const page = await open(
      t,
      option === 'poster' ? { initScript: 'delete WebAssembly.compile' } : {},
    );
    await page.mount({ ...STILL_SKY, [option]: 'gone.png' });
    await page.setViewportSize({ width: 400, height: 300 });
    await page.stats();
    assertSky(await page.picture());
    const mentions = page.messages.filter((message) =>
      message.includes(`${page.server.origin}/gone.png`),
    );
    assert.equal(mentions.length, 1);
  });
}
