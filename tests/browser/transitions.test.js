// `duration`: numbers and colours by a manual clock, and cross-fades by the frames on screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manualFrames } from '../support/manual-frames.js';
import { framesPass, open, until } from '../support/page.js';
import { contrast, gap, Picture } from '../support/picture.js';
import { boundsOfText, worstContrast } from '../support/readable.js';
import { SKY, STILL_SKY } from '../support/sky.js';

const SMALL = { size: [200, 120] };
const CLOCKED = { ...SMALL, initScript: manualFrames };
const BARE = { ...STILL_SKY, count: 0 };
const FIELD = { scene: 'anodize', seed: 'test', controls: false, paused: true, time: 2 };
const LONG_MS = 600_000;

const smoothstep = (time) => 3 * time ** 2 - 2 * time ** 3;
const stars = async (page) => (await page.stats()).details.stars;
const tick = (page, ms) => page.evaluate((ms) => tick(ms), ms);
const seen = (page) => page.picture({ animations: 'allow' });

/** Starts a transition. Its clock starts with the next frame, which this gives. */
async function start(page, options, duration) {
  await page.evaluate(
    ([options, duration]) => (background.set(options, { duration }), background.ready),
    [options, duration],
  );
  await page.stats();
  await page.evaluate(() => window.tick?.(0));
}

/** The browser's own blend. */
function mixedByCss(page, from, to, share) {
  return page.evaluate(
    (color) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.fillStyle = color;
      context.fillRect(0, 0, 1, 1);
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    `color-mix(in oklab, ${from}, ${to} ${100 * share}%)`,
  );
}

/** Holds the newest cross-fade at a share of its time, or lets it end. */
async function holdFade(page, share) {
  const newest = page.locator('canvas:not(.cover)').last();
  await until(() => newest.evaluate((canvas) => canvas.parentElement.getAnimations().length));
  await newest.evaluate((canvas, share) => {
    for (const fade of canvas.getRootNode().getAnimations()) {
      fade.pause();
      fade.currentTime = share * fade.effect.getTiming().duration;
      if (share === 1) fade.finish();
    }
  }, share);
}

test('a number eases, arrives exactly, and then the page does nothing', async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount({ ...STILL_SKY, count: 100 });
  await page.set({ speed: 2 });
  assert.ok(!page.server.requests.some((path) => path.includes('transition')));

  await start(page, { count: 1100 }, 1000);
  assert.equal(await stars(page), 100);
  for (const time of [0.25, 0.5, 0.75, 1]) {
    await tick(page, 250);
    assert.equal(await stars(page), Math.floor(100 + 1000 * smoothstep(time)));
  }
  const asked = await page.evaluate(() => {
    const before = requestAnimationFrame(() => {});
    tick(16, 3);
    return requestAnimationFrame(() => {}) - before - 1;
  });
  assert.equal(asked, 0);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test('the background eases as CSS mixes in OKLab', async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount(BARE);
  for (const [from, to] of [
    ['#000', 'white'],
    ['#1d4ed8', 'hsl(40 80% 55%)'],
    ['transparent', '#c2410c'],
  ]) {
    await page.set({ background: from });
    await start(page, { background: to }, 1000);
    for (const time of [0.5, 0.75, 1]) {
      await tick(page, time === 0.5 ? 500 : 250);
      const pixel = (await page.snapshot()).at(100, 60);
      const expected = await mixedByCss(page, from, to, smoothstep(time));
      assert.ok(gap(pixel, expected) <= 3, `${from} to ${to}: ${pixel} for ${expected}`);
      assert.ok(Math.abs(pixel[3] - expected[3]) <= 1);
    }
  }
});

test("a scene's colour eases in OKLab", async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount({ ...FIELD, color: '#1d4ed8' });
  await start(page, { color: '#d97706' }, 1000);
  await tick(page, 500);
  const halfWay = await page.snapshot();
  await page.set({ color: `rgba(${await mixedByCss(page, '#1d4ed8', '#d97706', 0.5)})` });
  assert.equal(halfWay.shareChanged(await page.snapshot(), undefined, 4), 0);
});

test('opacity, fadeSize and grain ease like any number', async (t) => {
  const page = await open(t, CLOCKED);
  const at = (level) => ({ opacity: 1 - level, fadeSize: level, grain: level });
  await page.mount({ ...FIELD, fade: 'bottom', ...at(0.25) });
  await start(page, at(0.75), 1000);
  await tick(page, 500);
  await page.stats();
  const halfWay = await page.picture();
  await page.set(at(0.5));
  assert.equal(halfWay.shareChanged(await page.picture(), undefined, 1), 0);
  await page.set(at(0.75));
  assert.ok(halfWay.shareChanged(await page.picture(), undefined, 12) > 0.3);
});

test('a palette eases in small steps, from none and to another of another length', async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount(FIELD);
  const distance = (one, other) => one.mean((pixel, x, y) => gap(pixel, other.at(x, y)));
  for (const colors of ['teal', ['#e11d48', '#f59e0b', '#fde68a']]) {
    const frames = [await page.snapshot()];
    await start(page, { colors }, 600);
    while (frames.length < 7) frames.push(await tick(page, 100).then(() => page.snapshot()));
    const whole = distance(frames[0], frames[6]);
    const steps = frames.slice(1).map((frame, at) => distance(frame, frames[at]) / whole);
    assert.ok(whole > 20 && steps.every((step) => step > 0.01 && step < 0.4), `${steps}`);
  }
  assert.equal(page.workers().length, 1);
});

test('a later set takes over what it changes, from where that is, and leaves the rest', async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount({ ...STILL_SKY, count: 100, background: '#000' });
  // The second call comes before the code for transitions has.
  await page.evaluate(() => {
    background.set({ count: 1100 }, { duration: 1000 });
    background.set({ background: '#004' });
  });
  assert.equal(await stars(page), 100);
  assert.ok((await page.snapshot()).shareUnlike([0, 0, 68]) < 0.5);
  await tick(page, 0);
  await tick(page, 500);
  assert.equal(await stars(page), 600);

  await start(page, { count: 200 }, 2000);
  assert.equal(await stars(page), 600);
  await tick(page, 1000);
  assert.equal(await stars(page), 300);
  await page.set({ count: 50 });
  await tick(page, 100);
  assert.equal(await stars(page), 50);
});

test('a duration on every frame follows a moving target', async (t) => {
  const page = await open(t, CLOCKED);
  await page.mount({ ...STILL_SKY, count: 0 });
  await start(page, { count: 1 }, 200);
  await page.evaluate(() => {
    for (let frame = 1; frame <= 60; frame++) {
      background.set({ count: 10 * frame }, { duration: 200 });
      tick(16);
    }
  });
  const count = await stars(page);
  assert.ok(count > 500 && count < 600, `${count}`);
});

test('with reduced motion, everything jumps', async (t) => {
  const page = await open(t, { ...CLOCKED, reducedMotion: 'reduce' });
  await page.mount({ ...SKY, count: 100 });
  await start(page, { count: 300, seed: 'other' }, LONG_MS);
  assert.equal(await stars(page), 300);
  await start(page, { scene: 'anodize' }, LONG_MS);
  assert.equal(await page.locator('canvas:not(.cover)').count(), 1);
});

test("the element's duration is read as typed, and a bad one gets one message", async (t) => {
  const body = `<backlit-scene scene="constellation" paused count="100" duration="0.8s" style="height:99px">`;
  const page = await open(t, { ...CLOCKED, body });
  const change = (name, value) =>
    page.$eval('backlit-scene', (element, pair) => element.setAttribute(...pair), [name, value]);
  await page.$eval('backlit-scene', (element) => (window.background = element.controller).ready);
  await change('count', 300);
  assert.equal(await stars(page), 100);
  await tick(page, 0);
  await tick(page, 400);
  assert.equal(await stars(page), 200);
  assert.deepEqual(page.messages, []);

  for (const bad of ['slow', '-1', '1e9']) {
    await change('duration', bad);
    for (const count of [50, 60]) {
      await change('count', count);
      assert.equal(await stars(page), count);
    }
    assert.deepEqual(page.messages.splice(0), [
      `Backlit: duration cannot be "${bad}": it must be a number of milliseconds from 0 to 600000`,
    ]);
  }
});

test('without the code for transitions, a change jumps', async (t) => {
  const page = await open(t, CLOCKED);
  await page.route(/transition/, (route) => route.abort());
  await page.mount({ ...STILL_SKY, count: 100 });
  await start(page, { count: 300 }, 1000);
  assert.equal(await stars(page), 300);
  assert.deepEqual(page.crashes, []);
});

for (const [from, to] of [
  [STILL_SKY, { scene: 'anodize' }],
  [{ ...FIELD, text: 'AB' }, { preset: 'gold' }],
  [{ ...FIELD, worker: false }, { seed: 'other' }],
  [FIELD, { order: 'gbr' }],
]) {
  test(`${JSON.stringify(to)} cross-fades, and leaves one engine`, async (t) => {
    const page = await open(t, SMALL);
    await page.mount(from);
    const before = await page.picture();
    await start(page, to, LONG_MS);
    await holdFade(page, 0.5);
    const halfWay = await seen(page);
    assert.equal(page.workers().length, from.worker === false ? 0 : 2);
    await holdFade(page, 1);
    await until(async () => (await page.locator('canvas:not(.cover)').count()) === 1);
    await until(() => page.workers().length <= 1);
    const after = await page.picture();
    assert.ok(after.shareChanged(before, undefined, 12) > 0.05);
    const wrong = halfWay.mean((pixel, x, y) => {
      const mean = before.at(x, y).map((level, at) => (level + after.at(x, y)[at]) / 2);
      return gap(pixel, mean) > 3;
    });
    assert.equal(wrong, 0);
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });
}

test('cross-fades do not pile up, and destroy ends them all', async (t) => {
  const page = await open(t, SMALL);
  await page.mount(STILL_SKY);
  for (const seed of [1, 2, 3, 4]) {
    await start(page, { seed }, LONG_MS);
    await until(async () => (await page.stats()).renderer === 'worker');
  }
  await until(() => page.workers().length === 3);
  await page.evaluate(() => (background.set({ scene: 'anodize' }), background.destroy()));
  await until(() => page.workers().length === 0);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

const NO_WEBGL = () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, settings) {
    return kind === 'webgl2' ? null : getContext.call(this, kind, settings);
  };
};
const OWN_CANVAS = '<canvas id="host" style="position:fixed;inset:0;width:100%;height:100%">';

for (const [name, options, settings] of [
  ['in a worker'],
  ['on the page', { worker: false }],
  ["on the site's canvas", {}, { body: `${OWN_CANVAS}</canvas>` }],
  ['in the fallback', { worker: false }, { initScript: NO_WEBGL }],
]) {
  test(`${name}, a new scene shows no blank frame`, async (t) => {
    const page = await open(t, { ...SMALL, ...settings });
    await page.mount({ ...FIELD, ...options });
    await page.picture();
    const frames = [];
    const screen = await page.context().newCDPSession(page);
    screen.on('Page.screencastFrame', ({ data, sessionId }) => {
      frames.push(new Picture(Buffer.from(data, 'base64')));
      screen.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
    });
    await screen.send('Page.startScreencast');
    for (const scene of ['constellation', 'anodize']) {
      await page.set({ scene });
      const shown = await page.picture();
      await until(() => frames.at(-1)?.shareChanged(shown, undefined, 4) === 0, scene);
    }
    for (const frame of frames) assert.ok(frame.shareUnlike(frame.at(0, 0)) > 0.002);
    assert.ok(frames.length >= 2);
  });
}

test('text stays legible through an ease and a cross-fade', async (t) => {
  const body = `<div id="host" style="position:fixed;inset:0"><p style="color:#fff;margin:50px">
    <span style="-webkit-text-fill-color:#fff">Some words</span></p></div>`;
  const page = await open(t, { ...CLOCKED, body });
  await page.mount({ ...FIELD, color: '#124', background: '#000' });
  await start(page, { color: '#fff3b0', background: '#345', contrast: 2 }, 900);
  for (let step = 0; step < 3; step++) {
    await tick(page, 300);
    assert.ok((await worstContrast(page, 'span')) >= 4.5);
  }
  await start(page, { scene: 'led-matrix' }, LONG_MS);
  await holdFade(page, 0.5);
  const region = await page.$eval('span', boundsOfText);
  await page.$eval('span', (text) => text.animate({ opacity: 0 }, { fill: 'forwards' }));
  const behind = await seen(page);
  assert.equal(
    behind.mean((pixel) => contrast(pixel, [255, 255, 255]) < 4.5, region),
    0,
  );
});

test('a set on every frame restarts nothing, and reads no style or layout', async (t) => {
  const body = '<div id="host" style="position:fixed;inset:0;color:#fff"><p>Some words</p></div>';
  const page = await open(t, { ...SMALL, body });
  await page.mount({ ...SKY, time: 50, linkColor: 'var(--link, teal)' });
  await framesPass(page);
  const [worker] = page.workers();
  const { reads, times } = await page.evaluate(async () => {
    const reads = [];
    const spy = (owner, name) => {
      const real = owner[name];
      owner[name] = function (...given) {
        reads.push(name);
        return real.apply(this, given);
      };
    };
    spy(window, 'getComputedStyle');
    spy(Element.prototype, 'getBoundingClientRect');
    spy(Range.prototype, 'getClientRects');
    const times = [];
    for (let frame = 0; frame < 20; frame++) {
      background.set({ color: `hsl(${9 * frame} 80% 70%)`, starSize: 1 + frame / 9 });
      times.push((await background.stats()).time);
    }
    return { reads, times };
  });
  assert.deepEqual(reads, []);
  assert.ok(times.every((time, at) => time >= (times[at - 1] ?? 50)) && times.at(-1) > times[0]);
  assert.deepEqual(page.workers(), [worker]);
});
