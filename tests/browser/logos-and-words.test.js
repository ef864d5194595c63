// Logos as designers export them, words in other scripts, and tags as people type them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distPath } from '../../tools/catalog.ts';
import { bitmapsIn, isInLogo, LOGO_SIZE, plainLogo, svg, SVGS } from '../support/logos.js';
import { open, until } from '../support/page.js';
import { gap } from '../support/picture.js';
import { NIGHT, STILL_SKY } from '../support/sky.js';

const EMPTY_SKY = { ...STILL_SKY, count: 0 };
const inShapes = (pixel) => gap(pixel, NIGHT) > 12;

/** The share of the logo's area that is wrong, if it takes `fill` of the picture's width. */
function shareWrong(picture, isShown, fill, counts = () => true) {
  const scale = LOGO_SIZE[0] / (fill * picture.width);
  const inLogo = (x, y) => {
    const across = (x + 0.5 - picture.width / 2) * scale + LOGO_SIZE[0] / 2;
    return isInLogo(across, (y + 0.5 - picture.height / 2) * scale + LOGO_SIZE[1] / 2);
  };
  const wrong = picture.mean((pixel, x, y) => counts(x, y) && isShown(pixel) !== inLogo(x, y));
  return wrong / picture.mean((_, x, y) => counts(x, y) && inLogo(x, y));
}

test('a mask has the shape of its logo, however that was exported', async (t) => {
  const page = await open(t, { size: [360, 200] });
  await page.mount(EMPTY_SKY);
  for (const [name, mask] of Object.entries({ ...SVGS, ...(await bitmapsIn(page)) })) {
    await page.set({ mask });
    const wrong = shareWrong(await page.snapshot(), inShapes, 0.84);
    // A pixel of the tiny one is a sixth of the ring's thickness.
    assert.ok(wrong < (name === 'a tiny PNG' ? 0.25 : 0.12), `${name}: ${wrong}`);
  }
  assert.deepEqual([page.messages, page.crashes], [[], []]);

  const photo = `<linearGradient id="a"><stop/><stop offset="1" stop-color="#fff"/></linearGradient>
    <rect width="9" height="9" fill="url(#a)"/>`;
  for (const [options, message] of [
    [{ mask: svg('viewBox="0 0 9 9"', '') }, /wholly transparent/],
    [{ mask: svg('viewBox="0 0 9 9"', photo) }, /is a rectangle/],
    [{ text: 'A' }, /only one of them/],
  ]) {
    await page.set(options);
    assert.match(page.messages.pop(), message);
    assert.deepEqual(page.messages, []);
  }
});

test('the code for a logo is asked for with the stage', async (t) => {
  const page = await open(t, { routes: { [`/${distPath('stage.js')}`]: () => {} } });
  await page.evaluate((all) => void Backlit.mount('#host', all), { ...EMPTY_SKY, mask: 'a.svg' });
  await until(() => page.server.requests.includes(`/${distPath('logo.js')}`));
});

test('the LED wall shows all of a logo, lit, on a dark wall and on a light one', async (t) => {
  const page = await open(t, { size: [480, 300] });
  const unseen = { color: '#0000', dimColor: '#0000', hotColor: '#0000' };
  await page.mount({ scene: 'led-matrix', seed: 1, paused: true, pitch: 6, glow: 0, ...unseen });
  const isLamp = (x, y) => x % 6 === 3 && y % 6 === 3;
  for (const [background, level, images] of [
    ['#000', 0, [plainLogo(), plainLogo('navy'), SVGS['a white rectangle behind']]],
    ['#fff', 255, [plainLogo(), plainLogo('#fff'), SVGS['white on black']]],
  ]) {
    for (const [index, image] of images.entries()) {
      await page.set({ background, image });
      const isLit = (pixel) => gap(pixel, [level, level, level]) > 70;
      const wrong = shareWrong(await page.snapshot(), isLit, 0.8, isLamp);
      assert.ok(wrong < 0.2, `${background} ${index}: ${wrong}`);
    }
  }

  const stops = ['red', 'lime', 'blue', 'white'].map(
    (color, at) => `<stop offset="${at / 3}" stop-color="${color}"/>`,
  );
  const photo = svg(
    'viewBox="0 0 9 9"',
    `<linearGradient id="a">${stops.join('')}</linearGradient><path d="M0 0h9v9H0z"/>
     <circle cx="4" cy="4" r="3" fill="url(#a)"/>`,
  );
  await page.set({ image: photo });
  const chosen = await page.snapshot();
  await page.set({ imageFit: 'cover' });
  assert.equal(chosen.shareChanged(await page.snapshot()), 0, 'a photo keeps its plain backdrop');
});

test('text runs in the direction of its words, and unspaced scripts wrap', async (t) => {
  const page = await open(t, { size: [300, 200] });
  await page.mount(EMPTY_SKY);
  // Beside the dots, which lie on the baseline, the upper part of the line is empty.
  for (const [dir, text, dotsAt] of [
    ['ltr', 'سلام.......', 'left'],
    ['ltr', 'שלום.......', 'left'],
    ['rtl', 'HELLO.......', 'right'],
  ]) {
    await page.evaluate((dir) => (document.dir = dir), dir);
    await page.set({ text });
    const picture = await page.snapshot();
    const [left, right] = [0, 220].map((x) => picture.mean(inShapes, { x, width: 80, height: 98 }));
    assert.deepEqual([left === 0, right === 0], [dotsAt === 'left', dotsAt === 'right'], text);
  }

  await page.set({ text: 'ฉันกินข้าวที่บ้าน'.repeat(4) });
  const picture = await page.snapshot();
  assert.ok(picture.mean(inShapes, { height: 70 }) > 0 && picture.mean(inShapes, { y: 130 }) > 0);
});

test('an emoji keeps its features, and the letters beside it stay solid', async (t) => {
  const page = await open(t, { size: [240, 120] });
  await page.mount({ ...EMPTY_SKY, background: '#000', color: '#fff', font: 'Noto Color Emoji' });
  await page.set({ text: '🙂' });
  const face = await page.snapshot();
  const middle = { x: 96, y: 36, width: 48, height: 48 };
  const skin = face.at(120, 30);
  const features = face.shareUnlike(skin, middle, gap(skin, [0, 0, 0]) / 2);
  assert.ok(features > 0.08 && features < 0.5, `${features}`);

  const levelOfBlock = async (text) => {
    await page.set({ text, font: 'DejaVu Sans' });
    return (await page.snapshot()).at(120, 60);
  };
  assert.deepEqual(await levelOfBlock('🥳█🥳'), await levelOfBlock('███'));
});

test('a script tag works without data-, and out of a word processor', async (t) => {
  for (const attributes of [
    'scene="constellation" paused count="1.200" background-color="036" mount="#host" defer',
    'data-scene=“constellation” data-paused data-count=”1200″ data-background=‘#036’ data-mount=“#host” data-text=“Hi”',
  ]) {
    const head = `<meta charset="utf-8"><script src="/dist/backlit.js" ${attributes}></script>`;
    const page = await open(t, { head, size: [200, 120] });
    await page.evaluate(() => (window.background = document.scripts[0].controller).ready);
    assert.equal((await page.stats()).details.stars, 1200);
    assert.ok((await page.snapshot()).shareUnlike([0, 51, 102]) < 0.9);
    const text = await page.locator('#host .label').textContent();
    assert.equal(text, attributes.includes('Hi') ? 'Hi' : '');
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  }
});

test('what cannot be meant only one way gets one message', async (t) => {
  const page = await open(t, { size: [200, 120] });
  await page.mount(EMPTY_SKY);
  await page.set({ font: 'Source Sans 3, serif', color: 'ff6600;' });
  await page.set({ font: 'bold 40px serif' });
  await page.set({ text: '“Hello' });
  await page.evaluate(() => background.set({ time: Symbol() }));
  const expected = [/^Backlit: font .*font family$/, /straight quotes/, /time cannot be/];
  await until(() => page.messages.length >= expected.length);
  assert.equal(page.messages.length, expected.length);
  expected.forEach((pattern, index) => assert.match(page.messages[index], pattern));
});
