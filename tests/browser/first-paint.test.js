// What shows before any file but the loader has come.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import { contrast, gap } from '../support/picture.js';

/** Returns the page, whose other files wait for its `release`. */
async function firstPaint(t, attributes) {
  const page = await open(t, { head: '', body: '' });
  const { promise, resolve } = Promise.withResolvers();
  await page.route(/dist\/(?!backlit)/, (route) => promise.then(() => route.continue()));
  page.server.routes['/'] = `<!doctype html><body style="--glow:lime;--brand:#00f">
    <script src="/dist/backlit.js" data-paused data-controls="false" ${attributes}></script>`;
  await page.reload();
  const corner = (await page.picture()).at(0, 0);
  return Object.assign(page, { corner, release: resolve });
}

test("a scene that fills its box has its own or the site's colours there", async (t) => {
  for (const [attributes, order] of [
    ['', [2, 0, 1]],
    ['data-color="goldenrod"', [0, 1, 2]],
    ['data-preset="gold" data-colors="#0f8, var(--brand)"', [1, 2, 0]],
  ]) {
    const { corner } = await firstPaint(t, `data-scene="anodize" ${attributes}`);
    const [most, middle, least] = order.map((channel) => corner[channel]);
    assert.ok(most > middle + 10 && middle > least + 10, `${attributes}: ${corner}`);
  }
});

test('they leave white text readable, and go when the scene has come', async (t) => {
  const page = await firstPaint(
    t,
    'data-scene="shader" data-colors="white" data-background="#0008"',
  );
  const opaque = await firstPaint(t, 'data-scene="anodize" data-colors="white"');
  assert.ok(opaque.corner[0] > 60 && contrast(opaque.corner, [255, 255, 255]) > 7);
  page.release();
  await page.evaluate(() => {
    window.background = document.scripts[0].controller;
    background.set({ source: 'void main() { discard; }' });
    return background.ready;
  });
  assert.ok(gap((await page.picture()).at(0, 0), [119, 119, 119]) <= 1);
});

test('a sparse scene, one under text, and a preset show only the background', async (t) => {
  for (const attributes of [
    'data-scene="constellation"',
    'data-scene="anodize" data-text="404"',
    'data-scene="anodize" data-preset="gold"',
  ]) {
    const { corner } = await firstPaint(t, `${attributes} data-background="#123"`);
    assert.deepEqual(corner, [17, 34, 51, 255]);
  }
});
