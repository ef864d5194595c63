// The pictures of the gradient, the aurora and the rays.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open, until } from '../support/page.js';
import { contrast, gap, labOf, luminance, meanGap } from '../support/picture.js';

const STILL = { seed: 1, time: 0, grain: 0, paused: true, quality: 1, controls: false };
const [WIDTH, HEIGHT] = [256, 144];
const THIRTY_DAYS = 30 * 86400;
const RESTING_FPS = 10;
const HEADLINE = { x: 0.3 * WIDTH, y: 0.44 * HEIGHT, width: 0.4 * WIDTH, height: 0.12 * HEIGHT };
const [TOP, BOTTOM] = [{ height: HEIGHT / 4 }, { y: (3 * HEIGHT) / 4 }];
const [LEFT, RIGHT] = [{ width: WIDTH / 4 }, { x: (3 * WIDTH) / 4 }];

const lightIn = (picture, region) => picture.mean(luminance, region);

/** The mean change between pixels that are this far apart. */
function roughness(picture, right, down) {
  const inner = { width: WIDTH - right, height: HEIGHT - down };
  return picture.mean((pixel, x, y) => gap(pixel, picture.at(x + right, y + down)), inner);
}

/** What holds for all three. `draw` gives the picture with only these options changed. */
async function checkShared(t, scene) {
  const page = await open(t, { size: [WIDTH, HEIGHT] });
  await page.mount({ ...STILL, scene });
  let undo = {};
  async function draw(options) {
    await page.set({ ...undo, ...STILL, ...options });
    undo = Object.fromEntries(Object.keys(options).map((name) => [name, null]));
    return page.snapshot();
  }

  await t.test('moves gently at its resting pace, and as evenly after 30 days', async () => {
    for (const start of [0, THIRTY_DAYS]) {
      const frames = [];
      for (const frame of [0, 1, 2, 3]) {
        frames.push(await draw({ time: start + frame / RESTING_FPS }));
      }
      const moves = frames.slice(1).map((frame, index) => meanGap(frame, frames[index]));
      const [least, most] = [Math.min(...moves), Math.max(...moves)];
      assert.ok(least > 0.05 && most < 1.1 * least && most < 2, `${moves}`);
      assert.ok(frames[0].shareChanged(frames[1], undefined, 5) < 0.05);
    }
  });

  await t.test('is another picture at each seed and moment, with room for a headline', async () => {
    const pictures = [];
    for (const [seed, time] of [1, 2, 3, 4].flatMap((seed) => [
      [seed, 0],
      [seed, 120 * seed],
    ])) {
      const picture = await draw({ seed, time });
      const unreadable = picture.mean((pixel) => contrast(pixel, [255, 255, 255]) < 4.5, HEADLINE);
      assert.ok(unreadable < 0.02, `${unreadable} with seed ${seed} at ${time} s`);
      for (const other of pictures) assert.ok(meanGap(picture, other) > 4);
      pictures.push(picture);
    }
  });

  await t.test('passes through no mud from yellow to violet', async () => {
    for (const seed of [1, 2]) {
      const picture = await draw({ seed, colors: '#ffd60a, #7c3aed', background: '#000' });
      const mud = picture.mean((pixel) => {
        const [lightness, a, b] = labOf(pixel);
        const olive = b > Math.abs(a) * 2;
        return lightness > 0.3 && lightness < 0.7 && (olive || Math.hypot(a, b) < 0.04);
      });
      assert.ok(mud < 0.005, `${mud}`);
    }
  });

  await t.test('answers the pointer gently', async () => {
    const before = await draw({ time: 0, speed: 4 });
    await page.set({ paused: false });
    await page.mouse.move(0.85 * WIDTH, 0.7 * HEIGHT, { steps: 2 });
    await until(async () => (await page.stats()).details.pointer.x > 0.84);
    const { time } = await page.set({ paused: true });
    const touched = await page.snapshot();
    await page.mouse.move(-5, -5);
    assert.equal(meanGap(before, await draw({ time: 0 })), 0);
    const change = meanGap(touched, await draw({ time }));
    assert.ok(change > 0.5 && change < 15, `${change}`);
  });

  t.after(() => assert.deepEqual([...page.messages, ...page.crashes], []));
  return draw;
}

test('gradient', async (t) => {
  const draw = await checkShared(t, 'gradient');
  const edges = (picture) =>
    picture.mean((pixel, x, y) => gap(pixel, picture.at(x, y - 1)) > 20, { y: 1 });

  await t.test('has a crisp edge here and there, which softness melts', async () => {
    for (const seed of [1, 2, 3, 4]) {
      const share = edges(await draw({ seed }));
      assert.ok(share > 0.002 && share < 0.05, `${share}`);
      assert.equal(edges(await draw({ seed, softness: 1 })), 0);
    }
  });

  await t.test('glows from the edge that its angle leaves', async () => {
    const sides = [BOTTOM, LEFT, TOP, RIGHT];
    for (const [turn, side] of sides.entries()) {
      const picture = await draw({ form: 'glow', angle: 90 * turn });
      assert.ok(lightIn(picture, side) > 8 * lightIn(picture, sides[(turn + 2) % 4]), `${turn}`);
    }
  });

  await t.test('lays its bands across its angle', async () => {
    const level = await draw({ form: 'bands', angle: 0, warp: 0 });
    const upright = await draw({ form: 'bands', angle: 90, warp: 0 });
    assert.ok(roughness(level, 0, 3) > 2 * roughness(level, 3, 0));
    assert.ok(roughness(upright, 3, 0) > 2 * roughness(upright, 0, 3));
  });
});

test('aurora', async (t) => {
  const draw = await checkShared(t, 'aurora');
  const arc = { curtains: 1, curl: 0, stars: 0, background: '#000' };

  await t.test('has a sharp hem and a long fade above it', async () => {
    const picture = await draw({ ...arc, rays: 0 });
    for (const x of [30, 226]) {
      const column = Array.from({ length: HEIGHT }, (_, y) => luminance(picture.at(x, y)));
      const most = Math.max(...column);
      const hem = column.indexOf(most);
      const above = hem - column.findIndex((light) => light > most / 20);
      const below = column.findLastIndex((light) => light > most / 20) - hem;
      assert.ok(above > 2.5 * below, `${above} and ${below} pixels`);
    }
  });

  await t.test('parts into upright rays', async () => {
    const [smooth, parted] = [await draw({ ...arc, rays: 0 }), await draw({ ...arc, rays: 1 })];
    assert.ok(roughness(parted, 2, 0) > 4 * roughness(smooth, 2, 0));
    assert.ok(roughness(parted, 2, 0) > 1.5 * roughness(parted, 0, 2));
  });

  await t.test('hangs where it is told, with more light from more curtains', async () => {
    const [low, high] = [
      await draw({ ...arc, position: 0 }),
      await draw({ ...arc, position: 0.8 }),
    ];
    assert.ok(lightIn(low, BOTTOM) > 10 * lightIn(low, TOP));
    assert.ok(lightIn(high, TOP) > 10 * lightIn(high, BOTTOM));
    assert.ok(lightIn(await draw({ ...arc, curtains: 4 })) > 1.3 * lightIn(await draw(arc)));
  });

  await t.test('has stars that are points', async () => {
    const share = (await draw({ ...arc, stars: 1 })).shareChanged(await draw(arc), undefined, 8);
    assert.ok(share > 0 && share < 0.002, `${share}`);
  });
});

test('rays', async (t) => {
  const draw = await checkShared(t, 'rays');
  const clear = { dust: 0, background: '#000' };

  await t.test('are brightest towards their origin', async () => {
    for (const [origin, near, far] of [
      ['top', TOP, BOTTOM],
      ['bottom', BOTTOM, TOP],
      ['left', LEFT, RIGHT],
      ['bottom-right', { ...BOTTOM, ...RIGHT }, { ...TOP, ...LEFT }],
      ['center', HEADLINE, LEFT],
    ]) {
      const picture = await draw({ ...clear, origin });
      assert.ok(lightIn(picture, near) > 3 * lightIn(picture, far), origin);
    }
  });

  await t.test('follow their spread, length and density', async () => {
    const usual = await draw(clear);
    assert.ok(lightIn(await draw({ ...clear, spread: 1 }), LEFT) > 1.5 * lightIn(usual, LEFT));
    assert.ok(lightIn(await draw({ ...clear, length: 2 }), BOTTOM) > 2 * lightIn(usual, BOTTOM));
    assert.ok(roughness(usual, 2, 0) > 2 * roughness(await draw({ ...clear, density: 0 }), 2, 0));
  });

  await t.test('light the dust only within the beam', async () => {
    const beam = { ...clear, density: 0, spread: 0.15, distance: 1, length: 2 };
    const [dusty, clean] = [await draw({ ...beam, dust: 1 }), await draw(beam)];
    assert.ok(dusty.shareChanged(clean, undefined, 8) > 0);
    assert.equal(dusty.shareChanged(clean, { width: WIDTH / 8 }, 8), 0);
  });
});

test('in motion, each looks like its snapshot from a small canvas', async (t) => {
  const page = await open(t, { size: [960, 540] });
  await page.mount({ ...STILL, scene: 'rays', grain: null, paused: false, speed: 1e-6, maxFps: 5 });
  for (const scene of ['rays', 'aurora', 'gradient']) {
    await page.set({ scene });
    await framesPass(page, 3);
    const [{ width }, seen] = [await page.stats(), await page.picture()];
    const fine = await page.snapshot();
    const error = seen.mean((pixel, x, y) => gap(pixel, fine.at(x, y)) ** 2);
    const decibels = 10 * Math.log10(255 ** 2 / error);
    t.diagnostic(`${scene}: ${decibels} dB from ${width} pixels wide`);
    assert.ok(width < 960 / 2 && decibels > 42, `${scene}: ${decibels} dB, ${width} wide`);
  }
});
