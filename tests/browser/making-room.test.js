// Scenes that move or thin out for the text in front of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, until } from '../support/page.js';
import { luminance } from '../support/picture.js';
import { boundsOfText } from '../support/readable.js';

const STILL = { seed: 4, paused: true, quality: 1, controls: false, background: 'black' };
const SIZE = [640, 360];
const WORDS =
  '<h1 style="position:absolute;margin:0;left:200px;top:160px;color:white;font:32px monospace">With a heart</h1>';
const body = `<div id="host" style="position:fixed;inset:0">${WORDS}</div>`;
/** Brighter than any halo, and less bright than calming leaves a subject. */
const isSubject = (pixel) => luminance(pixel) > 0.03;

for (const [scene, options] of Object.entries({
  'liquid-heart': { count: 800 },
  lattice: { preset: 'reliquary', celestial: 'none', stars: 0, bloom: 0, thickness: 1.5 },
})) {
  test(`the subject of ${scene} stands clear of text, unless told not to`, async (t) => {
    const page = await open(t, { size: SIZE, body });
    await page.mount({ scene, ...STILL, ...options, makeRoom: false });
    const behindText = async () =>
      (await page.snapshot()).mean(isSubject, await page.$eval('h1', boundsOfText));
    const centered = await page.snapshot();
    assert.ok((await behindText()) > 0.1);

    await page.set({ makeRoom: null });
    assert.ok((await behindText()) < 0.002);
    const aside = await page.snapshot();
    assert.ok(aside.mean(isSubject) > 0.2 * centered.mean(isSubject));

    await page.$eval('h1', (words) => Object.assign(words.style, { left: '400px', top: '250px' }));
    await until(async () => (await behindText()) < 0.002, 'it to move again');

    await page.$eval('h1', (words) => words.remove());
    const middle = { x: 220, y: 160, width: 200, height: 40 };
    await until(async () => (await page.snapshot()).mean(isSubject, middle) > 0.1, 'it to go back');
  });
}

test("text moves the heart but leaves its liquid's course as it was", async (t) => {
  const page = await open(t, { size: SIZE, body });
  await page.mount({ scene: 'liquid-heart', ...STILL, count: 800, time: 2 });
  const { hash } = await page.stats();
  await page.set({ keepReadable: 'none' });
  assert.equal((await page.stats()).hash, hash);
});

test('a solid of the cyberscape fades behind text', async (t) => {
  const page = await open(t, { size: SIZE, body });
  const dim = { color: '#444', linkColor: '#444', accentColor: '#444', haze: 0, glow: 0 };
  await page.mount({
    scene: 'cyberscape',
    ...STILL,
    ...dim,
    count: 0,
    glitch: 0,
    keepReadable: 'none',
  });
  const light = async () => (await page.snapshot()).mean(([red]) => red);
  const whole = await light();
  await page.$eval('h1', (words) => {
    words.style.cssText = 'margin:0;color:white;font:32px monospace';
    words.textContent = 'Words all over the page. '.repeat(20);
  });
  await page.set({ keepReadable: null });
  assert.ok((await light()) < 0.4 * whole);
});

test('the LED wall dims in its clearing, and not at its corners', async (t) => {
  const page = await open(t, { size: [640, 480] });
  await page.mount({ scene: 'led-matrix', ...STILL, tide: 0 });
  const whole = await page.snapshot();
  await page.set({ clearing: 1 });
  const cleared = await page.snapshot();
  const middle = { x: 260, y: 210, width: 120, height: 60 };
  assert.ok(cleared.mean(luminance, middle) < 0.3 * whole.mean(luminance, middle));
  assert.equal(cleared.shareChanged(whole, { x: 0, y: 0, width: 20, height: 12 }, 1), 0);
});
