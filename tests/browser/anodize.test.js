// Anodize's picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open, until } from '../support/page.js';
import { contrast, gap, meanGap } from '../support/picture.js';

const STILL = { scene: 'anodize', seed: 1, paused: true, quality: 1, controls: false };
const THIRTY_DAYS = 30 * 86400;
/** Degrees on the colour wheel, from and to. */
const BLUE_AND_ORANGE = [
  [195, 245],
  [5, 50],
];
const LIME_AND_LAVENDER = [
  [70, 120],
  [250, 290],
];
const MAGENTA_AND_TEAL = [
  [300, 345],
  [145, 195],
];

const chroma = ([red, green, blue]) => Math.max(red, green, blue) - Math.min(red, green, blue);

function hue([red, green, blue]) {
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** A page with a still, and `draw`, which gives the picture with only these options changed. */
async function openStill(t, size) {
  const page = await open(t, { size });
  await page.mount(STILL);
  let undo = {};
  async function draw(options) {
    await page.set({ ...undo, ...STILL, ...options });
    undo = Object.fromEntries(Object.keys(options).map((name) => [name, null]));
    return page.snapshot();
  }
  return { page, draw };
}

test('anodize', async (t) => {
  const { page, draw } = await openStill(t, [192, 108]);

  await t.test('is exactly grey at time 0, and in plain colour by five seconds', async () => {
    for (const options of [{ seed: 1 }, { seed: 2, text: '404' }, { seed: 3, preset: 'pearl' }]) {
      const first = await draw({ ...options, time: 0 });
      assert.equal(first.mean(chroma), 0);
      assert.ok(first.shareUnlike(first.at(0, 0)) > 0.1, 'the grey has features');
    }
    const early = (await draw({ time: 0.3 })).mean(chroma);
    const later = (await draw({ time: 5 })).mean(chroma);
    assert.ok(early > 0 && later > 2 * early && later > 80, `${early}, then ${later}`);
    assert.ok((await page.stats()).details.divergence > 0.1);
    assert.ok((await draw({ time: 0, independent: true })).mean(chroma) > 60);
  });

  await t.test('each order gives its two hues', async () => {
    const orders = {
      ...{ rgb: BLUE_AND_ORANGE, bgr: BLUE_AND_ORANGE },
      ...{ brg: LIME_AND_LAVENDER, grb: LIME_AND_LAVENDER },
      ...{ gbr: MAGENTA_AND_TEAL, rbg: MAGENTA_AND_TEAL },
    };
    for (const [order, hues] of Object.entries(orders)) {
      const shares = async (options) => {
        const picture = await draw({ order, time: 20, scale: 0.25, ...options });
        const vivid = picture.mean((pixel) => chroma(pixel) > 50);
        return hues.map(([from, to]) => {
          const has = (pixel) => chroma(pixel) > 50 && hue(pixel) > from && hue(pixel) < to;
          return picture.mean(has) / vivid;
        });
      };
      const [first, second] = await shares({ color: 'gray' });
      assert.ok(
        first + second > 0.7 && Math.min(first, second) > 0.25,
        `${order}: ${first}, ${second}`,
      );
      const tinted = await shares({});
      assert.ok(Math.min(...tinted) > 0.08, `${order} in the default color: ${tinted}`);
    }
  });

  await t.test('moves as evenly from frame to frame after 30 days as at the start', async () => {
    const paces = [];
    for (const start of [30, THIRTY_DAYS]) {
      const frames = [];
      for (let frame = 0; frame < 5; frame++) {
        frames.push(await draw({ time: start + frame / 60, scale: 0.25 }));
      }
      const moves = frames.slice(1).map((frame, index) => meanGap(frame, frames[index]));
      assert.ok(Math.max(...moves) < 1.1 * Math.min(...moves), `${moves}`);
      paces.push(moves[0]);
    }
    assert.ok(Math.max(...paces) < 1.5 * Math.min(...paces), `${paces}`);
  });

  await t.test('keeps every part of a letter at 3:1 against the page', async () => {
    const shapes = await draw({ text: '404', time: 0, contrast: 0, grain: 0, background: '#000' });
    const solid = Math.max(...shapes.data.filter((_, index) => index % 4 === 0));
    const inside = (x, y) => shapes.at(x, y)[0] >= solid - 1;
    assert.ok(shapes.mean((_, x, y) => inside(x, y)) > 0.1);

    const harsh = { contrast: 3, folds: 2, saturation: 2, scale: 0.4 };
    for (const [seed, background] of ['#0a0a0a', '#fff', '#1d3a5c', '#f3d9a4'].entries()) {
      for (const options of [{ time: 0 }, { time: 9 }, { time: 99, ...harsh }]) {
        const picture = await draw({ text: '404', seed, background, ...options });
        const faint = (pixel, x, y) => inside(x, y) && contrast(pixel, picture.at(0, 0)) < 3;
        assert.equal(picture.mean(faint), 0, `${background} at ${options.time}`);
      }
    }
  });

  await t.test('warms under the pointer only, and cools when it leaves', async () => {
    // With no swirl, folds, contrast or hues, only warmth can change the picture.
    const flat = { swirl: 0, folds: 0, saturation: 0, contrast: 0.5, scale: 4, divergenceLimit: 0 };
    await draw({ ...flat, time: 0, paused: false });
    await page.mouse.move(48, 54, { steps: 2 });
    const warmthAfter = async (seconds) => {
      const { time } = await page.set({ paused: false, speed: 4, warmth: 2 });
      await until(async () => (await page.stats()).time > time + seconds);
      await page.set({ paused: true });
      const warm = await page.snapshot();
      await page.set({ warmth: 0 });
      const cold = await page.snapshot();
      return [48, 150].map((x) => gap(warm.at(x, 54), cold.at(x, 54)));
    };
    const [under, away] = await warmthAfter(1.5);
    assert.ok(under > 8 && away === 0, `${under} under it, ${away} away`);
    await page.mouse.move(-5, -5);
    assert.deepEqual(await warmthAfter(5), [0, 0]);
  });

  assert.deepEqual([...page.messages, ...page.crashes], []);
});

/** Of the worst channel of each pixel. */
function decibels(first, second) {
  return 10 * Math.log10(255 ** 2 / first.mean((pixel, x, y) => gap(pixel, second.at(x, y)) ** 2));
}

test('anodize in motion looks like its snapshot, which has a texel for every pixel', async (t) => {
  const page = await open(t, { size: [960, 540] });
  const crawling = { ...STILL, time: 12, paused: false, speed: 1e-6, maxFps: 5 };
  const plain = { text: null, background: null, grain: null };
  await page.mount(crawling);
  async function show(options) {
    await page.set({ ...plain, ...options });
    await framesPass(page, 2);
    const [{ width }, seen] = [await page.stats(), await page.picture()];
    return { width, seen, likeness: decibels(seen, await page.snapshot()) };
  }

  for (const options of [{}, { text: '404' }, { grain: 0.3, background: 'white' }, { grain: 0 }]) {
    await t.test(`from a small canvas, with ${JSON.stringify(options)}`, async () => {
      const { width, seen, likeness } = await show(options);
      assert.ok(width < 960 / 2.5, `${width} wide`);
      assert.ok(likeness > 42 && seen.mean(chroma) > 10, `${likeness} dB`);
    });
  }

  await t.test('with no cover over a background that the page shows through', async () => {
    const { width, seen } = await show({ text: '404', background: 'transparent' });
    assert.equal(width, 960);
    assert.deepEqual(seen.at(5, 5), [255, 255, 255, 255]);
    assert.equal(await page.locator('canvas').count(), 1);
  });

  await t.test('and as a still at full size, under the same cover', async () => {
    assert.equal((await page.set({ ...plain, text: '404', paused: true })).width, 960);
    assert.ok(decibels(await page.picture(), await page.snapshot()) > 46);
  });
  assert.deepEqual([...page.messages, ...page.crashes], []);
});

test('text in front is readable at every speck of the cover, however deep the grain', async (t) => {
  for (const [color, ink] of [
    ['#fff', [255, 255, 255]],
    ['#000', [0, 0, 0]],
  ]) {
    // The words are spaces, so that only the scene shows behind them.
    const words = `<p style="color:${color};white-space:pre;font-size:16px">x${' '.repeat(50)}x</p>`;
    const body = `<div id="host" style="position:fixed;inset:0;padding:50px 10px">${words}</div>`;
    const page = await open(t, { size: [300, 150], body });
    await page.mount({ ...STILL, time: 12, grain: 1, scale: 0.4, background: 'gray' });
    const picture = await page.picture();
    const behind = { x: 30, y: 70, width: 160, height: 10 };
    assert.equal(
      picture.mean((pixel) => contrast(pixel, ink) < 4.5, behind),
      0,
    );
  }
});
