// The fluid as it plays: its dye lives on the GPU, so these look at pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manualFrames } from '../support/manual-frames.js';
import { open, until } from '../support/page.js';
import { gap, meanGap } from '../support/picture.js';

const PLAYING = { scene: 'fluid', seed: 1, worker: false, quality: 1, controls: false };
const BLACK = [0, 0, 0];
const STEP_MS = 1000 / 30;

function keepContext() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, settings) {
    const context = getContext.call(this, kind, settings);
    if (kind === 'webgl2') window.gl = context;
    return context;
  };
}

async function play(t, options, size = [400, 240]) {
  const page = await open(t, { size, initScript: `(${manualFrames})(); (${keepContext})()` });
  await page.mount({ ...PLAYING, background: 'black', ...options });
  const tick = (times, ms = STEP_MS) => page.evaluate((given) => tick(...given), [ms, times]);
  await tick(2);
  return Object.assign(page, { tick });
}

test('going on to the next leg changes the picture less than moving half a pixel would', async (t) => {
  const page = await play(t, {});
  const [across, byAPixel] = await page.evaluate(async (ms) => {
    const { gl } = window;
    const { width, height } = gl.canvas;
    const leg = async () => (await background.stats()).details.legs;
    const frames = [];
    for (const first = await leg(); (await leg()) === first;) {
      tick(ms);
      frames.unshift(new Uint8Array(4 * width * height));
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, frames[0]);
    }
    const [after, before] = frames;
    const distance = (bytes) =>
      Math.sqrt(bytes.reduce((sum, byte, at) => sum + (byte - before[at]) ** 2, 0) / bytes.length);
    return [distance(after), distance(before.subarray(4))];
  }, STEP_MS);
  assert.ok(across > 0 && across < byAPixel / 2, `${across} against ${byAPixel}`);
});

test('while it plays, the same ink takes new colours, and outlasts a lost context', async (t) => {
  const page = await play(t, { colors: '#ff2020' });
  await page.tick(40, 100);
  const red = await page.picture();
  await page.evaluate(() => background.set({ colors: '#20ff20' }));
  const green = await until(async () => {
    await page.tick(1);
    const picture = await page.picture();
    return picture.mean(([red, green]) => green - red) > 0 && picture;
  });
  const isInked = (pixel) => gap(pixel, BLACK) > 60;
  const inked = red.mean(isInked);
  const recolored = red.mean((pixel, x, y) => {
    const [nowRed, nowGreen] = green.at(x, y);
    return isInked(pixel) && pixel[0] > pixel[1] && nowGreen > Math.max(nowRed, 40);
  });
  assert.ok(inked > 0.1 && recolored > 0.97 * inked, `${recolored} of ${inked}`);

  await page.evaluate(async () => {
    const { canvas } = window.gl;
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve));
    const losing = window.gl.getExtension('WEBGL_lose_context');
    const restored = next('webglcontextrestored');
    next('webglcontextlost').then(() => setTimeout(() => losing.restoreContext()));
    losing.loseContext();
    await restored;
  });
  await page.tick(2);
  const lost = meanGap(green, await page.picture());
  const atStake = green.mean((pixel) => gap(pixel, BLACK));
  assert.ok(lost < atStake / 10, `${lost} levels of ${atStake}`);
});

test('the pointer leaves ink along its way, unless `brush` is 0', async (t) => {
  for (const brush of [24, 0]) {
    const page = await play(t, { stir: 0, brush });
    for (let x = 40; x <= 200; x += 20) {
      await page.evaluate((clientX) => {
        dispatchEvent(new PointerEvent('pointermove', { clientX, clientY: 50 }));
        return new Promise((resolve) => setTimeout(resolve));
      }, x);
      await page.tick(1);
    }
    const picture = await page.picture();
    const onTheWay = picture.shareUnlike(BLACK, { x: 70, y: 44, width: 110, height: 12 });
    assert.equal(onTheWay, brush ? 1 : 0);
    assert.equal(picture.shareUnlike(BLACK, { y: 120 }), 0);
  }
});

test('at its pace, most ink moves by less than a pixel from frame to frame', async (t) => {
  const page = await open(t, { size: [640, 360] });
  const { details } = await page.mount({ ...PLAYING, paused: true, time: 1, veils: 0 });
  const before = await page.snapshot();
  await page.set({ time: 1 + 1 / details.speed });
  const after = await page.snapshot();
  // A pixel that has come from a neighbour lies within what they all held.
  const inside = { x: 1, y: 1, width: 638, height: 358 };
  const jumped = after.mean(([, , blue], x, y) => {
    const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => before.at(x + dx, y + dy)[2]));
    return blue < Math.min(...near) - 4 || blue > Math.max(...near) + 4;
  }, inside);
  assert.ok(before.shareChanged(after, undefined, 2) > 0.05 && jumped < 0.02, `${jumped}`);
});
