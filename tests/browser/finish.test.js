// `opacity`, `fade`, `grain`, `fontWeight` and `::part(canvas)`, from the pixels that a visitor sees.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { distPath } from '../../tools/catalog.ts';
import { root } from '../../tools/shell.ts';
import { FULL_HOST, open, SCRIPT, until } from '../support/page.js';
import { contrast, gap } from '../support/picture.js';

const SIZE = [240, 160];
const STILL = { seed: 1, time: 12, paused: true, controls: false };
const METAL = { ...STILL, scene: 'anodize', grain: 0 };
/** Nothing but its background. */
const FLAT = { ...STILL, scene: 'constellation', color: '#0000', linkColor: '#0000' };
const PAGE = [250, 240, 200];
const HEAD = `${SCRIPT}<style>html{background:rgb(${PAGE})}</style>`;
const NO_WASM = 'delete WebAssembly.compile';
const OWN_CANVAS =
  '<canvas id="host" style="position:fixed;inset:0;width:100%;height:100%"></canvas>';
const PLAIN = { opacity: null, fade: null, fadeSize: null, grain: 0, text: null, background: null };

const mix = (from, to, share) =>
  from.slice(0, 3).map((level, at) => level + (to[at] - level) * share);
const onPage = (pixel) => mix(PAGE, pixel, pixel[3] / 255);

function worstGap(picture, expected) {
  let worst = 0;
  picture.mean((pixel, x, y) => (worst = Math.max(worst, gap(pixel, expected(x, y)))));
  return worst;
}

function assertShows(picture, expected, most, what) {
  const worst = worstGap(picture, expected);
  assert.ok(worst <= most, `${JSON.stringify(what)} is off by ${worst}`);
}

for (const [name, settings] of Object.entries({
  'a scene': {},
  'the fallback': { initScript: NO_WASM },
  "a site's own canvas": { body: OWN_CANVAS },
})) {
  test(`opacity mixes ${name} with its background, and can be taken away`, async (t) => {
    const page = await open(t, { size: SIZE, head: HEAD, ...settings });
    await page.mount(METAL);
    for (const [background, behind] of [
      ['#124', [17, 34, 68]],
      ['transparent', PAGE],
    ]) {
      await page.set({ background, opacity: null, text: '8' });
      const full = await page.picture();
      assert.ok(full.shareUnlike(behind) > 0.05);
      for (const opacity of [0.3, 0, 1]) {
        await page.set({ opacity });
        const expected = (x, y) => mix(behind, full.at(x, y), opacity);
        assertShows(await page.picture(), expected, 3, [background, opacity]);
      }
    }
  });
}

test('a fade eases the background into the page, where it is asked for and with no line', async (t) => {
  const page = await open(t, { size: [400, 400], head: HEAD });
  await page.mount({ ...FLAT, background: '#000' });
  const lines = {
    top: (step) => [200, step],
    right: (step) => [399 - step, 200],
    bottom: (step) => [200, 399 - step],
    left: (step) => [step, 200],
  };
  for (const [fade, faded] of [
    ...Object.keys(lines).map((side) => [side, [side]]),
    ['Top, left', ['top', 'left']],
    ['edges', Object.keys(lines)],
    ['none', []],
  ]) {
    await page.set({ fade, fadeSize: 0.4 });
    const picture = await page.picture();
    for (const [side, pointAt] of Object.entries(lines)) {
      const reds = Array.from({ length: 200 }, (_, step) => picture.at(...pointAt(step))[0]);
      const near = (step, red, most = 2) =>
        assert.ok(Math.abs(reds[step] - red) <= most, `${fade}: ${side} ${step}: ${reds[step]}`);
      // A straight ramp would have moved by 12 levels, 8 pixels from either end.
      for (const step of [0, 8]) near(step, faded.includes(side) ? PAGE[0] : 0);
      near(80, faded.includes(side) ? PAGE[0] / 2 : 0, 4);
      for (const step of [152, 160, 199]) near(step, 0);
      for (let step = 1; step < 200; step++) near(step, reds[step - 1], 5);
    }
  }

  await page.set({ fade: 'center', fadeSize: 0.3 });
  const picture = await page.picture();
  for (const [distance, red] of [
    [0, 250],
    [58, 250],
    [120, 125],
    [182, 0],
  ]) {
    for (const [x, y] of [
      [1, 0],
      [0, -1],
      [-0.6, 0.8],
    ]) {
      const seen = picture.at(200 + x * distance, 200 + y * distance)[0];
      assert.ok(Math.abs(seen - red) < 8, `${seen} at ${distance}`);
    }
  }
});

test('grain is fine, even, in proportion, and only inside a mask, under a strict policy', async (t) => {
  const policy = "default-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src 'none'";
  const headers = { 'Content-Security-Policy': policy };
  const page = await open(t, { size: SIZE, deviceScaleFactor: 2, headers });
  await page.mount({ ...FLAT, background: '#808080' });
  assert.ok(!page.server.requests.includes(`/${distPath('finish.js')}`));
  const depths = [];
  for (const grain of [1, 0.5]) {
    await page.set({ grain });
    const picture = await page.picture();
    const speck = (x, y) => picture.at(x, y)[0] - 128;
    const moment = (across, down) =>
      picture.mean((_, x, y) => speck(x, y) * speck(x - across, y - down), { x: 1, y: 1 });
    assert.ok(Math.abs(picture.mean((_, x, y) => speck(x, y))) < 1);
    for (const shared of [moment(1, 0), moment(0, 1)]) assert.ok(shared < 0.05 * moment(0, 0));
    depths.push(Math.sqrt(moment(0, 0)));
  }
  assert.ok(depths[0] > 8 && Math.abs(depths[0] / depths[1] - 2) < 0.15, `${depths}`);

  await page.set({ grain: 1, text: '█' });
  const grainy = async (x) =>
    (await page.picture()).shareUnlike([128, 128, 128], { x, y: 150, width: 20, height: 20 }, 2);
  await until(async () => (await grainy(230)) > 0.5 && (await grainy(0)) === 0, 'masked grain');
  await page.set({ grain: 0 });
  assert.equal(await grainy(230), 0);
  assert.deepEqual([...page.messages, ...page.crashes], []);
});

test('anodize draws its own grain once, and a new scene keeps the option', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...FLAT, grain: 1 });
  await page.set({ scene: 'anodize', time: 12 });
  const carried = await page.picture();
  const fresh = await open(t, { size: SIZE });
  await fresh.mount({ ...METAL, grain: 1 });
  assert.equal(carried.shareChanged(await fresh.picture(), undefined, 1), 0);
  assert.ok(!fresh.server.requests.includes(`/${distPath('finish.js')}`));
});

for (const [name, initScript] of [
  ['a scene', undefined],
  ['the fallback', NO_WASM],
]) {
  test(`a snapshot of ${name} is the picture on screen, whatever the finish`, async (t) => {
    const page = await open(t, { size: SIZE, head: HEAD, initScript });
    await page.mount({ ...STILL, scene: 'led-matrix' });
    const plain = await page.picture();
    for (const finish of [
      { opacity: 0.4, grain: 1 },
      { fade: 'top right', fadeSize: 0.8, grain: 0.5 },
      { fade: 'bottom left center', opacity: 0.7, background: '#0488' },
      { fade: 'edges', opacity: 0.5, grain: 1, background: 'transparent' },
    ]) {
      await page.set({ ...PLAIN, ...finish });
      const [snapshot, seen] = [await page.snapshot(), await page.picture()];
      assertShows(seen, (x, y) => onPage(snapshot.at(x, y)), 6, finish);
      assert.ok(seen.shareChanged(plain, undefined, 6) > 0.2);
    }
  });
}

test('text in front meets AA through any finish', async (t) => {
  // The words are spaces, so that only the scene shows behind them.
  const words = `<p style="margin:0;white-space:pre;font:16px/20px serif">x${' '.repeat(50)}x</p>`;
  const body = `<div id="host" style="position:fixed;inset:0;padding:100px 10px 0">${words}</div>`;
  for (const initScript of [undefined, NO_WASM]) {
    const page = await open(t, { size: SIZE, body, initScript });
    await page.mount({ ...STILL, scene: 'led-matrix' });
    for (const [level, background, color] of [
      [255, '#222', '#fff'],
      [0, '#eee', '#000'],
    ]) {
      // The page is the text's own colour, so a fade works against it.
      await page.evaluate((ink) => {
        document.documentElement.style.cssText = `color:${ink};background:${ink}`;
      }, color);
      for (const finish of [
        { grain: 1 },
        { opacity: 0.8, grain: 1 },
        { fade: 'bottom', fadeSize: 0.35 },
      ]) {
        await page.set({ ...PLAIN, ...finish, background, colors: color });
        const picture = await page.picture();
        const fails = (pixel) => contrast(pixel, [level, level, level]) < 4.5;
        assert.equal(
          picture.mean(fails, { x: 30, y: 103, width: 160, height: 14 }),
          0,
          JSON.stringify([color, finish]),
        );
      }
    }
  }
});

test('a scene that opacity has made faint enough is not calmed as well', async (t) => {
  const body = FULL_HOST.replace('><', '><p style="color:#fff;margin:60px">Some words</p><');
  const page = await open(t, { size: SIZE, body });
  const changed = async (opacity) => {
    await page.set({ opacity, keepReadable: 'auto' });
    const calmed = await page.picture();
    await page.set({ keepReadable: 'none' });
    return calmed.shareChanged(await page.picture(), undefined, 1);
  };
  await page.mount({ ...METAL, color: '#9cf' });
  assert.ok((await changed(1)) > 0.1);
  assert.equal(await changed(0.3), 0);
});

test('::part(canvas) is the whole picture, and not the content', async (t) => {
  const head = `${SCRIPT}<style>.turned::part(canvas){filter:invert(1)}</style>`;
  const content = '<div style="width:20px;height:20px;background:#00f"></div>';
  for (const [tag, initScript] of [['div'], ['div', NO_WASM], ['backlit-scene']]) {
    const body = `<${tag} id="host" scene="anodize" text="8" paused controls="false" style="position:fixed;inset:0">${content}</${tag}>`;
    const page = await open(t, { size: SIZE, head, body, initScript });
    if (tag === 'div') await page.mount({ ...METAL, grain: 1, text: '8' });
    else await page.$eval('#host', (host) => host.controller.ready);
    const before = await page.picture();
    await page.$eval('#host', (host) => host.classList.add('turned'));
    const turned = (x, y) =>
      before.at(x, y).map((level) => (x < 20 && y < 20 ? level : 255 - level));
    assertShows(await page.picture(), turned, 2, tag);
  }
});

test('text is as bold as its font really is, unless fontWeight says otherwise', async (t) => {
  const font = (path) => readFileSync(`${root}node_modules/${path}.woff2`).toString('base64');
  const face = (name, weight, path) =>
    `@font-face{font-family:${name};font-weight:${weight};src:url(data:font/woff2;base64,${font(path)})}`;
  const serif = '@fontsource/instrument-serif/files/instrument-serif-latin-400-normal';
  const variable = '@fontsource-variable/geist/files/geist-latin-wght-normal';
  const faces = face('Single', 'normal', serif) + face('Range', '100 900', variable);
  const page = await open(t, { size: SIZE, head: `${SCRIPT}<style>${faces}</style>` });
  await page.evaluate(() => Promise.all([...document.fonts].map((each) => each.load())));
  await page.mount({ ...METAL, color: '#fff', contrast: 0, background: '#000', text: 'Hill' });
  async function ink(font, fontWeight) {
    await page.set({ font, fontWeight });
    return (await page.snapshot()).mean(([red]) => red);
  }
  for (const [font, boldest, other] of [
    ['Single', 400, 900],
    ['Range', 900, 800],
    ['sans-serif', 700, 400],
    ['monospace', 700, 400],
  ]) {
    const usual = await ink(font, null);
    assert.equal(usual, await ink(font, boldest), font);
    assert.notEqual(usual, await ink(font, other), font);
  }
});

test('opacity eases over a duration, though its code has yet to come', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...METAL, background: '#000' });
  const strength = async () => (await page.picture()).mean(([, , blue]) => blue);
  const full = await strength();
  await page.evaluate(() => background.set({ opacity: 0 }, { duration: 60_000 }));
  const early = await until(async () => {
    const now = await strength();
    return now < 0.995 * full && [now];
  }, 'a fainter picture');
  assert.ok(early[0] > 0.3 * full, `${early} of ${full}`);
});

test('a bad value gets one message, and the last good one stays', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...FLAT, opacity: 0.5, fade: 'top', grain: 0.5 });
  const before = await page.picture();
  await page.set({ opacity: 50, fade: 'centre', fadeSize: '40px', grain: true, fontWeight: 0 });
  const expected = [
    /opacity cannot be "50": it must be a number from 0 to 1/,
    /fade cannot be "centre": it must be none, or a list where each is one of top, .*center/,
    /fadeSize cannot be "40px": it must be a number from 0 to 1/,
    /grain cannot be "true": it must be a number from 0 to 1/,
    /fontWeight cannot be "0": it must be auto, or a number from 1 to 1000/,
  ];
  assert.equal(page.messages.length, expected.length);
  expected.forEach((message, index) => assert.match(page.messages[index], message));
  assert.equal(before.shareChanged(await page.picture()), 0);
});
