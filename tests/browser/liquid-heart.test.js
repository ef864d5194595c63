// The liquid heart's pictures: its outline, its level in both finishes, and its place in the box.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open } from '../support/page.js';

const SIDE = 230;
/** With `size: 1`, so that one of the heart's lengths is 100 pixels. */
const CALM = {
  scene: 'liquid-heart',
  seed: 1,
  paused: true,
  time: 7,
  quality: 1,
  controls: false,
  background: 'black',
  size: 1,
  count: 800,
  viscosity: 0.8,
  beat: 0,
  sway: 0,
  sparkle: 0,
  glass: 0,
};
const isLiquid = ([red]) => red > 85;
const band = (y) => ({ x: 95, width: 40, y, height: 10 });

/** Whether the ray through a pixel meets Taubin's heart, for an eye 6 away and 0.36 radians up. */
function meetsHeart(column, row) {
  for (let depth = -1; depth < 1; depth += 0.02) {
    const x = ((column + 0.5 - 115) / 100) * (1 - depth / 6);
    const up = ((131 - row - 0.5) / 100) * (1 - depth / 6);
    const y = up * Math.cos(0.36) + depth * Math.sin(0.36);
    const z = depth * Math.cos(0.36) - up * Math.sin(0.36);
    if ((x * x + 2.25 * z * z + y * y - 1) ** 3 < (x * x + 0.1125 * z * z) * y ** 3) return true;
  }
  return false;
}

test('the liquid heart', async (t) => {
  const page = await open(t, { size: [SIDE, SIDE] });
  await page.mount(CALM);
  async function show(options) {
    await page.set({ ...CALM, finish: 'liquid', fill: 0.7, offset: 0, offsetY: 0, ...options });
    return page.snapshot();
  }

  await t.test("is the shape of Taubin's equation below its level, with no gaps", async () => {
    const picture = await show({ color: 'white', glowColor: 'white', background: 'transparent' });
    const below = { y: 100 };
    assert.ok(picture.mean((_, x, y) => meetsHeart(x, y), below) > 0.4);
    const wrong = picture.mean((pixel, x, y) => pixel[3] > 200 !== meetsHeart(x, y), below);
    assert.ok(wrong < 0.025, `${wrong} of the pixels`);
    assert.deepEqual((await page.stats()).details, { particles: 800, outside: 0 });
    await page.set({ color: null, glowColor: null });
  });

  for (const finish of ['liquid', 'glow']) {
    await t.test(`stands higher with more fill, in the ${finish} finish`, async () => {
      const low = await show({ finish, fill: 0.25 });
      const high = await show({ finish, fill: 0.9 });
      assert.ok(low.mean(isLiquid, band(180)) > 0.9);
      assert.equal(low.mean(isLiquid, band(75)), 0);
      assert.ok(high.mean(isLiquid, band(75)) > 0.9);
    });
  }

  await t.test('keeps its liquid when it is paused in mid-play and given less fill', async () => {
    await show({ paused: false });
    await framesPass(page);
    await page.set({ paused: true });
    await page.set({ fill: 0.25 });
    assert.ok((await page.snapshot()).mean(isLiquid, band(180)) > 0.9);
    await page.set({ paused: true, time: 7 });
  });

  await t.test('shows its empty lobes only through the glass', async () => {
    const lobes = { height: 45 };
    assert.equal((await show({ fill: 0.25 })).mean(isLiquid, lobes), 0);
    assert.ok((await show({ fill: 0.25, glass: 1 })).mean(isLiquid, lobes) > 0.03);
  });

  await t.test('moves aside with offset', async () => {
    const picture = await show({ size: 0.4, offset: 1 });
    assert.equal(picture.mean(isLiquid, { width: SIDE / 2 }), 0);
    assert.ok(picture.mean(isLiquid, { x: SIDE / 2 }) > 0.08);
  });

  await t.test('moves up and down with offsetY, and half off an edge at 2', async () => {
    const high = await show({ size: 0.4, offsetY: -1 });
    assert.equal(high.mean(isLiquid, { y: SIDE / 2 }), 0);
    const middle = await show({ size: 0.4 });
    for (const [options, across, down] of [
      [{ offset: 2 }, SIDE / 2, 0],
      [{ offsetY: 2 }, 0, SIDE / 2],
    ]) {
      const moved = await show({ size: 0.4, ...options });
      const region = { x: across, y: down };
      const astray = (pixel, x, y) => isLiquid(pixel) !== isLiquid(middle.at(x - across, y - down));
      assert.ok(moved.mean(isLiquid, region) > 0.03);
      assert.ok(moved.mean(astray, region) < 0.002);
    }
  });

  await t.test('has a halo that dies away before the edge of any box', async () => {
    for (const [width, height, offset] of [
      [400, 230, 0],
      [400, 230, 1],
      [130, 280, 0],
      [800, 60, 0],
    ]) {
      await show({ size: 0.8, offset });
      const picture = await page.snapshot({ width, height });
      const onEdge = (x, y) => !x || !y || x === width - 1 || y === height - 1;
      const cut = picture.mean(([red], x, y) => onEdge(x, y) && red > 1);
      assert.equal(cut, 0, `${width}x${height}`);
      assert.ok(picture.mean(([red]) => red > 8 && red < 50) > 0.05, 'there is a halo');
    }
  });

  await t.test('stands in a row along a strip', async () => {
    await show({ size: 0.8 });
    const strip = await page.snapshot({ width: 800, height: 60 });
    for (let x = 0; x < 800; x += 200) assert.ok(strip.mean(isLiquid, { x, width: 200 }) > 0.08);
  });

  assert.deepEqual([...page.messages, ...page.crashes], []);
});
