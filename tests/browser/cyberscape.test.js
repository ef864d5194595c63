// The cyberscape's picture: behind a nav bar, during a glitch, and its bloom.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seekGlitch } from '../support/glitch.js';
import { framesPass, open, until } from '../support/page.js';
import { gap, luminance } from '../support/picture.js';

const BLACK = [0, 0, 0];
const STILL = { scene: 'cyberscape', seed: 1, paused: true, quality: 1, controls: false };
const BARE = { ...STILL, background: '#000', count: 0, shapes: 0, haze: 0, glitch: 0 };
const BAR = `<nav id="host" style="position:fixed;left:40px;top:60px;width:400px;height:80px">
  <a href="#about" style="position:absolute;left:250px;top:25px;width:60px;height:30px"></a></nav>`;

/** The middle of a picture's light. */
function centerOfLight(picture) {
  const total = picture.mean(luminance);
  const x = picture.mean((pixel, x) => luminance(pixel) * (x + 0.5));
  const y = picture.mean((pixel, _, y) => luminance(pixel) * (y + 0.5));
  return [x / total, y / total];
}

test('over a link in a bar, the pointer lights the field and a click bursts under it', async (t) => {
  const page = await open(t, { body: BAR });
  await page.mount({ ...BARE, paused: false, haze: 3 });
  const underLink = { x: 300, y: 85, width: 40, height: 30 };
  const brightness = async () => (await page.picture()).mean(luminance, underLink);
  const unlit = await brightness();
  await page.mouse.move(320, 100);
  await until(async () => (await brightness()) > 1.5 * unlit, 'light under the pointer');

  await page.set({ haze: 0, speed: 0.02 });
  await framesPass(page);
  await page.mouse.click(320, 100);
  const burst = await until(async () => {
    const picture = await page.picture();
    return picture.shareUnlike(BLACK, underLink) > 0.1 && picture;
  }, 'a burst');
  const clip = { x: 40, y: 60, width: 400, height: 80 };
  const [x, y] = centerOfLight(await page.picture({ clip }));
  assert.ok(Math.hypot(clip.x + x - 320, clip.y + y - 100) < 4, `the burst is at ${x}, ${y}`);
  assert.equal(burst.shareUnlike(BLACK, { ...clip, width: 100 }), 0);
  assert.match(page.url(), /#about$/);
  assert.deepEqual([...page.messages, ...page.crashes], []);
});

test('a glitch changes the picture without blacking it out, and glitch: 0 has none', async (t) => {
  const page = await open(t, { size: [400, 240] });
  await page.mount({ ...STILL, glitch: 1 });
  const time = await seekGlitch(page);
  const broken = await page.snapshot();

  await page.set({ glitch: 0, time: time - 0.1 });
  const before = await page.snapshot();
  await page.set({ time });
  const whole = await page.snapshot();
  assert.ok(broken.shareChanged(whole, {}, 12) > 0.1);
  assert.ok(broken.shareChanged(whole, {}, 12) > 3 * before.shareChanged(whole, {}, 12));
  const ratio = broken.mean(luminance) / whole.mean(luminance);
  assert.ok(ratio > 0.7, `it keeps ${ratio} of the light`);
  // WCAG 2.3.1 counts a change of a tenth in luminance, over a quarter of what the eye takes in.
  const flashing = broken.mean(
    (pixel, x, y) => Math.abs(luminance(pixel) - luminance(whole.at(x, y))) > 0.1,
  );
  assert.ok(flashing < 0.1);

  await page.set({ time: 60 });
  await page.snapshot({ width: 1, height: 1 });
  assert.equal((await page.stats()).details.glitches, 0);
});

test('the haze has no hole, step or band, on a dark page or a light one', async (t) => {
  const page = await open(t, { size: [384, 240] });
  await page.mount(BARE);
  for (const background of ['#000', '#fff']) {
    await page.set({ haze: 3, background });
    const picture = await page.snapshot();
    assert.ok(picture.shareUnlike(picture.at(0, 239)) > 0.3, 'there is a haze');
    const level = (x, y) => picture.mean((pixel) => pixel[2], { x, y, width: 6, height: 6 });
    for (let y = 6; y < 228; y += 6) {
      for (let x = 6; x < 372; x += 6) {
        const around = (level(x - 6, y) + level(x + 6, y) + level(x, y - 6) + level(x, y + 6)) / 4;
        assert.ok(Math.abs(level(x, y) - around) < 1, `at ${x}, ${y} on ${background}`);
      }
    }
  }
});

test('bloom spreads a solid’s light evenly around it, with no steps', async (t) => {
  const page = await open(t, { size: [320, 320] });
  await page.mount({ ...BARE, shapes: 1, shapeSize: 20, glow: 0 });
  const plain = await page.snapshot();
  await page.set({ glow: 2 });
  const bloomed = await page.snapshot();

  const [x, y] = centerOfLight(plain);
  const inward = x < 160 ? 1 : -1;
  const lightAt = (picture, away) =>
    picture.mean((pixel) => gap(pixel, BLACK), {
      x: x + inward * away,
      y: y - 4,
      width: 2,
      height: 8,
    });
  assert.equal(lightAt(plain, 45), 0);
  assert.ok(lightAt(bloomed, 45) > 3);
  for (let away = 45; away < 140; away += 2) {
    const fall = lightAt(bloomed, away) - lightAt(bloomed, away + 2);
    assert.ok(fall > -0.3 && fall < 0.4 + 0.15 * lightAt(bloomed, away), `${fall} at ${away} px`);
  }
});
