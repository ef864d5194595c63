// The lattice's pictures: shadows, repeatability, snapshots, live play and the member limit.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manualFrames } from '../support/manual-frames.js';
import { framesPass, open, until } from '../support/page.js';

const SIZE = [320, 180];
const STILL = { scene: 'lattice', seed: 6, paused: true, time: 0, quality: 1, controls: false };
const PLAIN = { ...STILL, background: 'black', celestial: 'none', stars: 0, bloom: 0, ambient: 0 };

/** The mean grey, from 0 to 1, of a region that is given in shares of the picture. */
function tone(picture, [x, y, width, height] = [0, 0, 1, 1]) {
  return picture.mean((pixel) => pixel[1] / 255, {
    x: Math.round(x * picture.width),
    y: Math.round(y * picture.height),
    width: Math.round(width * picture.width),
    height: Math.round(height * picture.height),
  });
}

/** Pearson's correlation of the tones in a 32 by 18 grid on two pictures. */
function likeness(...pictures) {
  const [first, second] = pictures.map((picture) => {
    const mean = tone(picture);
    return Array.from({ length: 576 }, (_, cell) => {
      return tone(picture, [(cell % 32) / 32, Math.floor(cell / 32) / 18, 1 / 32, 1 / 18]) - mean;
    });
  });
  const product = first.reduce((sum, value, cell) => sum + value * second[cell], 0);
  return product / (Math.hypot(...first) * Math.hypot(...second));
}

test('the center piece darkens the frame behind it, and only with shadows on', async (t) => {
  const page = await open(t, { size: SIZE });
  const top = [0.45, 0, 0.1, 0.1];
  const bottom = [0.45, 0.9, 0.1, 0.1];
  await page.mount({ ...PLAIN, stages: 'CCCC' });
  /** The share of their tone that the two stretches keep, when the center piece is put in. */
  async function kept(options) {
    await page.set({ ...options, primitive: 'none' });
    const alone = await page.snapshot();
    await page.set({ primitive: 'hexahedron' });
    const behind = await page.snapshot();
    return [top, bottom].map((region) => tone(behind, region) / tone(alone, region));
  }
  const [northTop, northBottom] = await kept({ light: 'north' });
  assert.ok(northTop > 0.9 && northBottom < 0.5, `from the north: ${northTop}, ${northBottom}`);
  const [southTop, southBottom] = await kept({ light: 'south' });
  assert.ok(southTop < 0.5 && southBottom > 0.9, `from the south: ${southTop}, ${southBottom}`);
  assert.ok(Math.min(...(await kept({ shadowSize: 0 }))) > 0.9);

  // The members of one pyramid stand clear of each other, and none shadows itself.
  await page.set({ frame: 'none', primitive: 'plane', stages: 'P' });
  const unshadowed = tone(await page.snapshot());
  await page.set({ shadowSize: null });
  assert.ok(tone(await page.snapshot()) > 0.95 * unshadowed);
  assert.deepEqual(page.messages, []);
});

test('a seed gives the same pixels whatever came before, and the same piece in 4K', async (t) => {
  const page = await open(t, { size: [640, 360] });
  await page.mount(STILL);
  const first = await page.snapshot();
  await page.set({ seed: 9 });
  const other = await page.snapshot();
  await page.set({ seed: '6', explosion: 'twin', celestial: 'moon', stages: 'PP' });
  await page.set({ explosion: null, celestial: null, stages: null });
  assert.equal((await page.snapshot()).shareChanged(first), 0);
  assert.deepEqual((await page.stats()).details.features, {
    dimension: 'square',
    frame: 'narrow',
    primitive: 'hexahedron',
    state: 'pristine',
    celestial: 'meteor-shower',
  });

  const large = await page.snapshot({ width: 3840, height: 2160 });
  assert.equal(large.width, 3840);
  const [same, unlike] = [likeness(large, first), likeness(other, first)];
  assert.ok(same > 0.95 && unlike < 0.8, `${same} with itself, ${unlike} with another`);
});

test('`moat` keeps the middle clear, and `aspect` the sides', async (t) => {
  const page = await open(t, { size: SIZE });
  const middle = [0.21, 0.21, 0.58, 0.58];
  await page.mount({ ...PLAIN, seed: 2, primitive: 'none' });
  assert.ok(tone(await page.snapshot(), middle) > 0.02);
  await page.set({ moat: 0.6 });
  assert.equal(tone(await page.snapshot(), middle), 0);
  await page.set({ aspect: 'square', stars: 1 });
  const square = await page.snapshot();
  assert.equal(tone(square, [0, 0, 0.21, 1]), 0);
  assert.ok(tone(square, [0.22, 0, 0.05, 1]) > 0.02);
});

test('playing grows into the picture of a still, and the pointer moves the light', async (t) => {
  const page = await open(t, { size: SIZE });
  const piece = { ...PLAIN, seed: 2, light: 'west', shadowSize: 512 };
  await page.mount({ ...piece, time: 0 });
  const still = await page.snapshot();
  await page.evaluate(() => background.destroy());
  await page.mount({ ...piece, paused: false, speed: 1e-6 });
  await framesPass(page, 40);
  await until(async () => (await page.picture()).shareChanged(still, undefined, 4) < 0.002);

  const eastOverWest = (picture) => tone(picture, [0.7, 0, 0.3, 1]) / tone(picture, [0, 0, 0.3, 1]);
  assert.ok(eastOverWest(still) < 0.8);
  await page.set({ speed: 1 });
  await page.mouse.move(310, 90, { steps: 3 });
  await until(async () => eastOverWest(await page.picture()) > 1.25);
  assert.ok((await page.stats()).time < 40, 'it got there before its own path would have');
  assert.deepEqual(page.messages, []);
});

test('one plate dissolves into the next with no jump, and the light moves on', async (t) => {
  const page = await open(t, { size: [160, 90], initScript: `(${manualFrames})()` });
  await page.mount({ ...PLAIN, paused: false, worker: false, stages: 'TT', shadowSize: 256 });
  const { moves, whole } = await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const { clear } = prototype;
    prototype.clear = function (mask) {
      window.gl = this;
      clear.call(this, mask);
    };
    tick(100, 40);
    const frames = Array.from({ length: 49 }, () => {
      const bytes = new Uint8Array(160 * 90 * 4);
      tick(100);
      const { gl } = window;
      gl.readPixels(0, 0, 160, 90, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes;
    });
    const apart = (from, to) => from.reduce((sum, byte, at) => sum + Math.abs(byte - to[at]), 0);
    const moves = frames.slice(1).map((frame, index) => apart(frame, frames[index]));
    return { moves, whole: apart(frames[0], frames.at(-1)) };
  });
  assert.ok(Math.min(...moves) > 0 && Math.max(...moves) < whole / 10, `${moves} of ${whole}`);
});

test('a piece past the member limit is refused with its size, and the scene runs on', async (t) => {
  const page = await open(t, { size: SIZE });
  await page.mount({ ...PLAIN, frame: 'none', stages: 'pppp' });
  await page.set({ stages: 'CCCCCCCCCCCC' });
  await until(() => page.messages.length);
  assert.match(page.messages.join(), /stages cannot be "C+": .*2,929,687,500 members.* 2,000,000/);
  const { details, renderer } = await page.stats();
  assert.deepEqual([details.members, renderer, page.messages.length], [972, 'worker', 1]);

  // Stages that were once good can be too many for another primitive.
  await page.set({ primitive: 'none', stages: 'CCCCCCCCC' });
  await page.set({ primitive: 'dodecahedron' });
  await until(async () => (await page.stats()).details.features.primitive === 'dodecahedron');
  assert.ok(tone(await page.snapshot()) > 0);
  assert.deepEqual(page.crashes, []);
});

test('`size` and the offsets scale and move the centre piece', async (t) => {
  const page = await open(t, { size: [400, 200] });
  const piece = { ...PLAIN, primitive: 'plane', stages: 'T', frame: 'none', explosion: 'none' };
  const bare = { celestial: 'none', stars: 0, bloom: 0, ambient: 1, thickness: 2 };
  await page.mount({ ...piece, ...bare, background: '#000' });
  async function extent() {
    const lit = [[], []];
    (await page.snapshot()).mean(([red], x, y) => red > 12 && lit[0].push(x) && lit[1].push(y));
    return lit.flatMap((places) => [Math.min(...places), Math.max(...places)]);
  }
  const before = await extent();
  await page.set({ size: 0.5, offset: 0.5, offsetY: -0.25 });
  const [middles, moved] = [
    [200, 100],
    [300, 75],
  ];
  (await extent()).forEach((side, at) => {
    const expected = moved[at >> 1] + (before[at] - middles[at >> 1]) / 2;
    assert.ok(Math.abs(side - expected) <= 2, `${side} is not ${expected}`);
  });
});
