// How often each scene is drawn, and how much is drawn, on a frame clock that the test turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { manualFrames } from '../support/manual-frames.js';
import { open, sleep, until } from '../support/page.js';
import { gap } from '../support/picture.js';

const PLAYING = { seed: 1, worker: false, controls: false };
const LIGHTER = { lattice: { stages: 'TT', shadowSize: 256 }, 'liquid-heart': { count: 500 } };
/** The least and the most frames a second that each needs in a small box, when left alone. */
const RESTING_FPS = {
  anodize: [20, 20],
  aurora: [10, 10],
  constellation: [20, 20],
  cyberscape: [30, 59],
  drift: [12, 12],
  fluid: [10, 10],
  gradient: [10, 10],
  lattice: [10, 10],
  'led-matrix': [20, 20],
  'liquid-heart': [30, 59],
  rays: [10, 10],
  shader: [60, 60],
  waves: [10, 15],
};

/** A device with a GPU, on which nothing takes any time. */
function idealDevice() {
  performance.now = () => 0;
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? 'a GPU' : getParameter.call(this, name);
  };
}

async function openManual(t, size = [96, 64]) {
  const page = await open(t, { size, initScript: `(${manualFrames})(); (${idealDevice})()` });
  /** Plays for this many refreshes, and returns how many were drawn. */
  async function drawnIn(refreshes, hertz = 60) {
    const { frames } = await page.stats();
    await page.evaluate(([ms, times]) => tick(ms, times), [1000 / hertz, refreshes]);
    return (await page.stats()).frames - frames;
  }
  /** A running scene shows a change with its next frame, so `stats` would wait for that. */
  async function change(options) {
    await page.evaluate((options) => background.set(options), options);
    await sleep(50);
    await page.evaluate(() => tick(1000 / 60));
  }
  return Object.assign(page, { drawnIn, change });
}

for (const { name: scene } of scenes) {
  test(`${scene} rests at its own pace, and follows the pointer at the full rate`, async (t) => {
    const page = await openManual(t);
    await page.mount({ ...PLAYING, ...LIGHTER[scene], scene, time: 20 });
    await page.drawnIn(180);
    const fps = (await page.drawnIn(120)) / 2;
    const [least, most] = RESTING_FPS[scene];
    assert.ok(fps >= least && fps <= most, `${fps}`);
    assert.ok(Math.abs((await page.stats()).time - 25) < 0.15, 'the motion is no slower');
    await page.evaluate(() => {
      dispatchEvent(new PointerEvent('pointermove', { clientX: 9, clientY: 9 }));
    });
    await until(async () => (await page.drawnIn(12)) === 12, 'the full rate', 5000);
  });
}

test('the pace follows options and speed, never goes under 10, and ends with a fixed quality', async (t) => {
  const page = await openManual(t);
  await page.mount({ ...PLAYING, scene: 'led-matrix' });
  for (const [options, fps] of [
    [{ rate: 7 }, 30],
    [{ speed: 0.5 }, 15],
    [{ speed: 0.01 }, 10],
    [{ quality: 1 }, 60],
  ]) {
    await page.change(options);
    assert.equal(await page.drawnIn(15), 15, 'a change shows at the full rate');
    await page.drawnIn(30);
    assert.equal(await page.drawnIn(60), fps, JSON.stringify(options));
  }
});

test('at its pace, anodize changes by a few levels from frame to frame', async (t) => {
  const page = await openManual(t, [320, 180]);
  for (const start of [0, 12, 40]) {
    await page.mount({ ...PLAYING, scene: 'anodize', time: start });
    await page.drawnIn(36);
    const { time } = await page.stats();
    const fps = 5 * (await page.drawnIn(12));
    await page.set({ time, paused: true });
    const before = await page.snapshot();
    await page.set({ time: time + 1 / fps });
    const after = await page.snapshot();
    const mean = before.mean((pixel, x, y) => gap(pixel, after.at(x, y)));
    const jumping = before.shareChanged(after, undefined, 5);
    assert.ok(mean > 0.2 && mean < 2.5 && jumping < 0.05, `${mean} and ${jumping} at ${time} s`);
  }
});

test("an energy saver's 30 Hz costs no quality", async (t) => {
  const page = await openManual(t);
  await page.mount({ ...PLAYING, scene: 'constellation', spin: 30 });
  await page.drawnIn(120, 30);
  for (let second = 0; second < 10; second++) {
    assert.equal(await page.drawnIn(30, 30), 30);
    assert.equal((await page.stats()).quality, 1);
  }
});

test('fewer frames of the lattice are less work', async (t) => {
  const page = await openManual(t);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = (_, count) => (window.indices += count);
  });
  const work = [];
  for (const maxFps of [60, 10, 5]) {
    await page.mount({ ...PLAYING, ...LIGHTER.lattice, scene: 'lattice', quality: 1, maxFps });
    await page.drawnIn(360);
    await page.evaluate('indices = 0');
    await page.drawnIn(288);
    work.push(await page.evaluate('background.destroy(), indices'));
  }
  assert.ok(work[1] < 0.4 * work[0] && work[2] < 0.6 * work[1] && work[2] > 0, `${work}`);
});

test('nothing waits on a shader while the browser says that it is compiling', async (t) => {
  const page = await open(t, { size: [96, 64] });
  await page.evaluate(() => {
    const STATUS = 0x91b1;
    const { prototype } = WebGL2RenderingContext;
    const { getExtension, getProgramParameter } = prototype;
    Object.assign(window, { compiled: false, polls: 0, waits: 0 });
    prototype.getExtension = function (name) {
      const isParallel = name === 'KHR_parallel_shader_compile';
      return isParallel ? { COMPLETION_STATUS_KHR: STATUS } : getExtension.call(this, name);
    };
    prototype.getProgramParameter = function (program, name) {
      window[name === STATUS ? 'polls' : 'waits']++;
      return name === STATUS ? window.compiled : getProgramParameter.call(this, program, name);
    };
    window.background = Backlit.mount('#host', { scene: 'constellation', worker: false });
  });
  await until(() => page.evaluate('polls > 5'));
  assert.equal(await page.evaluate('waits'), 0);
  await page.evaluate('compiled = true, background.ready');
  assert.equal((await page.stats()).renderer, 'page');
  assert.ok(await page.evaluate('waits'));
});

test("the cyberscape's haze is kept between frames, and still follows an option", async (t) => {
  const page = await openManual(t);
  const crawling = { scene: 'cyberscape', count: 0, shapes: 0, speed: 1e-4, quality: 1, time: 3 };
  await page.mount({ ...PLAYING, ...crawling, background: 'black' });
  await page.evaluate(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    window.passes = [];
    WebGL2RenderingContext.prototype.drawArrays = function (...range) {
      window.passes[window.passes.length - 1]++;
      drawArrays.apply(this, range);
    };
    for (let frame = 0; frame < 9; frame++) {
      window.passes.push(0);
      tick(1000 / 60);
    }
  });
  const passes = (await page.evaluate('passes')).slice(1);
  assert.equal(passes.filter((count) => count > 1).length, 2, `${passes}`);
  assert.ok((await page.picture()).shareUnlike([0, 0, 0], undefined, 2) > 0.2);
  await page.change({ haze: 0 });
  await page.drawnIn(4);
  assert.equal((await page.picture()).shareUnlike([0, 0, 0], undefined, 2), 0);
});
