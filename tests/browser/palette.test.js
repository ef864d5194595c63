// `colors`, and presets on a backdrop of the other kind. Hues are measured with the CSS working
// group's own conversions, and not with the library's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { open, SCRIPT, until } from '../support/page.js';
import { contrast, gap, labOf } from '../support/picture.js';
import { worstContrast } from '../support/readable.js';

const STILL = { seed: 1, time: 3, paused: true, quality: 1, controls: false };
const SIZE = [240, 150];
const CLEARLY_COLORED = 0.04;
const MOST_DEGREES = 25;
const PALETTES = [
  ['#0d9488'],
  ['#ffd60a'],
  ['#0000ff'],
  ['#e11d2e'],
  ['#0a2540', '#635bff'],
  ['#ff6a00', '#00a3a3'],
  ['#8a9a5b', '#c2a878', '#6b705c'],
];
const EIGHT = [
  '#f43f5e',
  '#f97316',
  '#eab308',
  '#22c55e',
  '#14b8a6',
  '#3b82f6',
  '#8b5cf6',
  '#d946ef',
];

const labOfHex = (hex) => labOf(Buffer.from(hex.slice(1), 'hex'));
const hueOf = ([, a, b]) => (Math.atan2(b, a) * 180) / Math.PI;
const turn = (from, to) => ((to - from + 540) % 360) - 180;

function huesIn(picture) {
  const hues = [];
  picture.mean((pixel) => {
    const lab = labOf(pixel);
    if (Math.hypot(lab[1], lab[2]) > CLEARLY_COLORED) hues.push(hueOf(lab));
  });
  return hues;
}

/** The share of hues that are near one of the palette's, or near the short way between two. */
function shareWithin(hues, palette) {
  const own = palette.map((hex) => hueOf(labOfHex(hex)));
  const arcs = own.flatMap((from) => own.map((to) => [from, turn(from, to) / 2]));
  const isNear = (hue) =>
    arcs.some(([from, half]) => Math.abs(turn(from + half, hue)) <= Math.abs(half) + MOST_DEGREES);
  return hues.filter(isNear).length / hues.length;
}

function assertDrawnIn(picture, palette, label) {
  const hues = huesIn(picture);
  assert.ok(hues.length > 0, `${label}: ${hues.length} coloured pixels`);
  const share = shareWithin(hues, palette);
  assert.ok(share >= 0.97, `${label}: ${share} are in ${palette}`);
}

test('a yellow that is darkened behind white text is still that yellow', async (t) => {
  const words = '<p style="margin:60px 20px;color:white">Ship with confidence</p>';
  const page = await open(t, {
    size: SIZE,
    body: `<div id="host" style="position:fixed;inset:0">${words}</div>`,
  });
  await page.mount({ scene: 'anodize', ...STILL });
  for (const colors of [['#ffd60a'], ['#ffff00']]) {
    await page.set({ colors });
    assert.ok((await worstContrast(page, 'p')) >= 4.5);
    assertDrawnIn(await page.snapshot(), colors, 'anodize');
  }
});

for (const { name: scene, ramp, presets, options } of scenes) {
  test(`${scene} is drawn in the site's colors`, async (t) => {
    const page = await open(t, { size: SIZE });
    await page.mount({ scene, ...STILL });
    const draw = (options) => page.set(options).then(() => page.snapshot());
    const plain = await page.snapshot();

    for (const background of [null, '#fff']) {
      await t.test(`on ${background ?? 'its own background'}`, async () => {
        for (const colors of PALETTES) {
          assertDrawnIn(await draw({ background, colors }), colors, background);
        }
      });
    }

    await t.test('over every preset', async () => {
      for (const { name: preset } of presets) {
        const picture = await draw({ preset, background: null, colors: '#16a34a' });
        assertDrawnIn(picture, ['#16a34a'], preset);
      }
    });

    await t.test("unless the scene's own colour options are given", async () => {
      const own = options.filter(({ kind }) => kind === 'color').map(({ name }) => name);
      const all = (value) => Object.fromEntries(own.map((name) => [name, value]));
      const hues = huesIn(await draw({ preset: null, background: '#000', ...all('#e0208a') }));
      await page.set(all(null));
      const share = shareWithin(hues, ['#e0208a']);
      assert.ok(share > 0.05, `${share}`);
    });

    if (ramp.stops) {
      await t.test('and shows each of eight', async () => {
        const hues = huesIn(await draw({ background: '#000', colors: EIGHT }));
        for (const hex of EIGHT) {
          const own = hueOf(labOfHex(hex));
          const share = hues.filter((hue) => Math.abs(turn(own, hue)) < 12).length / hues.length;
          assert.ok(share > 0.005, `${hex}: ${share}`);
        }
      });
    }

    await t.test('and is as it was without them', async () => {
      assert.equal((await draw({ background: null, colors: null })).shareChanged(plain), 0);
    });

    await t.test('and is faint in its quiet presets', async () => {
      for (const preset of ['quiet', 'quiet-light']) {
        const { background } = presets.find(({ name }) => name === preset).values;
        const paper =
          background === '#fff' ? [255, 255, 255] : Buffer.from(background.slice(1), 'hex');
        const loudness = (picture) => picture.mean((pixel) => gap(pixel, paper));
        const usual = loudness(await draw({ preset: null, background }));
        const quiet = loudness(await draw({ preset }));
        assert.ok(quiet > 0 && quiet < 0.7 * usual, `${preset}: ${quiet} against ${usual}`);
      }
    });

    await t.test("and each preset's colours show on either kind of backdrop", async () => {
      for (const { name: preset } of presets.filter(({ name }) => !name.startsWith('quiet'))) {
        for (const [background, level] of [
          ['#000', 0],
          ['#fff', 255],
        ]) {
          const picture = await draw({ preset, background });
          const share = picture.mean((pixel) => contrast(pixel, [level, level, level]) > 1.6);
          assert.ok(share > 0.001, `${preset} on ${background}: ${share}`);
        }
      }
    });
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });
}

test('ember is about as strong on white as on its own black', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ scene: 'constellation', preset: 'ember', ...STILL });
  const strength = async (paper) =>
    (await page.snapshot()).mean((pixel) => contrast(pixel, paper) > 3);
  const own = await strength([0x12, 8, 6]);
  await page.set({ background: 'white' });
  const adapted = await strength([255, 255, 255]);
  assert.ok(own > 0 && adapted > own / 3, `${adapted} against ${own}`);
});

test("anodize's own colours have little brown or olive", async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ scene: 'anodize', ...STILL, time: 40, scale: 0.25 });
  const mud = async () =>
    (await page.snapshot()).mean((pixel) => {
      const lab = labOf(pixel);
      return (
        lab[0] < 0.72 && Math.hypot(lab[1], lab[2]) > 0.02 && hueOf(lab) > 45 && hueOf(lab) < 125
      );
    });
  const clean = await mud();
  await page.set({ patina: 1 });
  const aged = await mud();
  assert.ok(clean < 0.002 && clean < aged / 5, `${clean} against ${aged}`);
});

test('colors, however they are written', async (t) => {
  const scene = 'anodize';
  const attributes = 'scene="anodize" seed="1" time="3" paused quality="1" controls="false"';
  const body = `<backlit-scene ${attributes} background="#000" style="position:fixed;inset:0;--brand:#0d9488"
    colors="var(--brand, red), rgb(59, 130, 246)"></backlit-scene>`;
  const page = await open(t, { size: SIZE, body, head: SCRIPT });
  await page.evaluate(
    () => (window.background = document.querySelector('backlit-scene').controller).ready,
  );
  const first = await page.snapshot();
  assertDrawnIn(first, ['#0d9488', '#3b82f6'], scene);
  const changed = async () => (await page.snapshot()).shareChanged(first);

  await t.test('follow a variable', async () => {
    await page.evaluate(() =>
      document.querySelector('backlit-scene').style.setProperty('--brand', '#8b5cf6'),
    );
    await until(
      async () => shareWithin(huesIn(await page.picture()), ['#8b5cf6', '#3b82f6']) > 0.97,
    );
  });

  await t.test('give one picture', async () => {
    for (const colors of [
      ['#0d9488', 'rgb(59, 130, 246)'],
      ' #0D9488 ,#3b82f6, ',
      '0d9488 3b82f6',
      '["#0d9488", "rgb(59 130 246)"]',
      'color-mix(in srgb, #0d9488, rgb(13, 148, 136)); #3b82f6',
    ]) {
      await page.set({ colors: 'red' });
      await page.set({ colors });
      assert.equal(await changed(), 0, `${colors}`);
    }
  });

  await t.test('get one message when they are bad, and the last good ones stay', async () => {
    const bad = ['red, blu', [...EIGHT, 'red'], 'var(--none), red', 42, {}];
    for (const colors of bad) {
      await page.set({ colors });
      await page.set({ speed: 2 });
      assert.equal(await changed(), 0);
    }
    assert.equal(page.messages.length, bad.length);
    for (const message of page.messages) {
      assert.match(message, /colors cannot be ".+": it must be one to eight CSS colors/);
    }
  });
});

test('the fallback is drawn in colors', async (t) => {
  const page = await open(t, { size: SIZE, initScript: 'delete WebAssembly.compile' });
  await page.mount({ scene: scenes[0].name, ...STILL });
  for (const { name: scene } of scenes) {
    for (const background of ['#0a0a0a', '#fff']) {
      for (const colors of [['#0d9488'], ['#e11d2e', '#f59e0b']]) {
        await t.test(`${scene} in ${colors} on ${background}`, async () => {
          const { renderer } = await page.set({ scene, background, colors });
          assert.equal(renderer, 'fallback');
          assertDrawnIn(await page.snapshot(), colors, scene);
        });
      }
    }
  }
});
