// The ways in, and the handle that they give.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { common, scenes } from '../../tools/catalog.ts';
import { framesInAWhile, framesPass, open, SCRIPT, until } from '../support/page.js';
import { assertSky, NIGHT, SKY, skyShows, STILL_SKY } from '../support/sky.js';

const WHITE = [255, 255, 255];
const tag = (attributes) => `<script src="/dist/backlit.js" ${attributes}></script>`;
test('a script tag in the head mounts behind the body', async (t) => {
  const page = await open(t, { head: tag('data-scene="constellation"'), body: '' });
  await skyShows(page);
  assert.deepEqual(page.messages, []);
});

test('a script tag mounts behind its parent, or behind data-mount', async (t) => {
  const page = await open(t, {
    head: '<style>body{margin:0} div{height:100px}</style>',
    body: `<div>${tag('data-scene="constellation" data-cfasync="false" data-v-1a2b data-test="a"')}</div>
      <div>${tag('data-scene="constellation" data-mount="#later"')}</div><div id="later"></div>`,
  });
  await skyShows(page, { height: 100 });
  await skyShows(page, { y: 200, height: 100 });
  assert.equal((await page.picture()).shareUnlike(WHITE, { y: 100, height: 100 }), 0);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test('the element follows its attributes, and its children stand in front', async (t) => {
  const page = await open(t, {
    body: `<backlit-scene scene=" Constellation " count="300 " paused link-color="red" class="a"
      title="t" role="banner" style="height:250px"><button id="b">Go</button></backlit-scene>`,
  });
  await page.evaluate(() => {
    window.element = document.querySelector('backlit-scene');
    return (window.background = window.element.controller).ready;
  });
  assert.equal((await page.stats()).details.stars, 300);
  assert.equal(await framesInAWhile(page), 0);
  await page.click('#b');

  await page.evaluate(() => window.element.setAttribute('paused', 'false'));
  await framesPass(page);
  await page.evaluate(() => window.element.removeAttribute('count'));
  assert.notEqual((await page.stats()).details.stars, 300);
  assert.equal(await page.evaluate(() => window.element.children.length), 1);
  assert.deepEqual(page.messages, []);
});

test("no option has the name of an element's own property, which frameworks would set", async (t) => {
  const page = await open(t);
  const names = [...common, ...scenes.flatMap(({ options }) => options)].map(({ name }) => name);
  const taken = (names) => names.filter((name) => name in document.createElement('backlit-scene'));
  assert.deepEqual(await page.evaluate(taken, ['focus', ...names]), ['focus']);
});

test('each bad attribute gets one message at once, and the scene runs with its default', async (t) => {
  const cases = {
    'speed="0,5"': /speed cannot be "0,5".*0 to 10.*comma/,
    'count="1e9"': /count cannot be "1e9".*0 to 100000/,
    'count="-1"': /count cannot be "-1"/,
    'colour="red"': /colour.*Did you mean color\?/,
    'color="bleu"': /color cannot be "bleu".*CSS color/,
    'swirl="1"': /swirl cannot be "1": constellation has no such option/,
    'sped="2"': /Did you mean seed or speed\?/,
    'preset="embre"': /Did you mean ember\?/,
    'keep-readable="h1 >>"': /keepReadable.*CSS selector/,
    [`text="${'x'.repeat(201)}"`]: /text cannot be.*201 long.*at most 200 characters/,
  };
  const elements = Object.keys(cases).map((attribute) => {
    return `<backlit-scene scene="constellation" paused ${attribute} style="height:9px"></backlit-scene>`;
  });
  const page = await open(t, { body: elements.join('') });
  await until(() => page.messages.length >= elements.length);
  for (const pattern of Object.values(cases)) {
    assert.equal(page.messages.filter((message) => pattern.test(message)).length, 1, `${pattern}`);
  }

  await page.evaluate(() => {
    return (window.background = document.querySelector('[count]').controller).ready;
  });
  assert.ok((await page.stats()).details.stars < 1000);
  assert.equal(page.messages.length, elements.length);
});

test('mount throws only for no element or no known scene', async (t) => {
  const page = await open(t);
  await assert.rejects(page.mount(SKY, '#none'), /no element at "#none"/);
  await assert.rejects(page.mount({ scene: 'constelation' }), /Did you mean constellation\?/);
  await assert.rejects(page.mount(undefined), /scene cannot be/);
});

test('set merges live, keeps the last good value, and restores a default with null', async (t) => {
  const page = await open(t);
  const first = await page.mount({ ...STILL_SKY, preset: 'web' });
  assert.equal((await page.set({ count: 50 })).details.stars, 50);
  const refused = await page.set({ count: 'many', background: 'navy' });
  assert.deepEqual([refused.details.stars, refused.time, page.messages.length], [50, 2, 1]);
  assertSky(await page.picture(), undefined, [0, 0, 128]);
  assert.equal((await page.set({ count: null })).details.stars, first.details.stars);
});

test('a seed and a time give an exact still, however it is reached', async (t) => {
  const page = await open(t);
  const { hash, seed } = await page.mount({ ...STILL_SKY, seed: 7 });
  const expected = await page.snapshot();
  assert.equal(seed, '7');
  assert.notEqual((await page.set({ seed: 8 })).hash, hash);
  await page.set({ seed: '7', time: 0.5, paused: false });
  await page.mouse.move(400, 50, { steps: 3 });
  await framesPass(page);
  assert.equal((await page.set({ time: 2, paused: true })).hash, hash);
  assert.equal((await page.snapshot()).shareChanged(expected), 0);
});

test("the constellation's `clearing` dims its middle, and leaves its corners", async (t) => {
  const page = await open(t);
  await page.mount({ ...STILL_SKY, count: 2000 });
  const plain = await page.snapshot();
  await page.set({ clearing: 1 });
  const cleared = await page.snapshot();
  const middle = { x: 200, y: 135, width: 80, height: 50 };
  assert.ok(cleared.shareUnlike(NIGHT, middle) < 0.6 * plain.shareUnlike(NIGHT, middle));
  assert.equal(cleared.shareChanged(plain, { width: 40, height: 30 }), 0);
});

test('a snapshot has any size, and leaves the scene as it was', async (t) => {
  const page = await open(t);
  const { hash } = await page.mount(STILL_SKY);
  const onScreen = await page.picture();
  assert.equal((await page.snapshot()).shareChanged(onScreen), 0);

  const large = await page.snapshot({ width: 1440 });
  assert.deepEqual([large.width, large.height], [1440, 960]);
  const stars = onScreen.mean((pixel) => pixel[0] > 200);
  const matched = onScreen.mean((pixel, x, y) => {
    return pixel[0] > 200 && large.at(3 * x + 1, 3 * y + 1)[0] > 150;
  });
  assert.ok(matched > 0.9 * stars && stars > 0);

  assertSky(await page.snapshot({ width: 200, height: 600 }), { y: 500 });
  await assert.rejects(page.snapshot({ width: 1e5 }), /from 1 to 8192/);
  assert.equal((await page.stats()).hash, hash);
  assert.equal((await page.picture()).shareChanged(onScreen), 0);
});

test('destroy settles ready, leaves the host as it was, and can be repeated', async (t) => {
  const body = '<div id="host" class="a">Hello</div>';
  const page = await open(t, { body });
  const after = await page.evaluate(async (sky) => {
    window.background = Backlit.mount('#host', sky);
    const { ready } = background;
    background.destroy();
    background.destroy();
    await ready;
    background.set({ speed: 2 });
    return document.body.innerHTML;
  }, SKY);
  assert.equal(after, body);
  assert.equal((await page.stats()).renderer, 'destroyed');
  await assert.rejects(page.snapshot(), /destroyed/);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test("a canvas of the site's own is drawn on, keeps its size, and can be used again", async (t) => {
  const body = '<canvas id="host" width="300" height="200"></canvas>';
  const page = await open(t, { body, head: SCRIPT, deviceScaleFactor: 2 });
  const inside = { x: 20, y: 20, width: 580, height: 380 };
  for (const round of [1, 2]) {
    const { renderer, width, height } = await page.mount(STILL_SKY);
    assert.deepEqual([renderer, width, height], ['page', 600, 400], `round ${round}`);
    assertSky(await page.picture(), inside);
    await page.evaluate(() => background.destroy());
    assert.equal((await page.picture()).shareUnlike(WHITE), 0);
  }
  assert.deepEqual(page.messages, []);
});
