// What a background costs its page, and how it keeps time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manualFrames } from '../support/manual-frames.js';
import { framesInAWhile, framesPass, open, sleep, until } from '../support/page.js';
import { assertSky, SKY } from '../support/sky.js';

const LONG_PAGE = '<div id="host" style="height:200px"></div><div style="height:5000px"></div>';
const MANUAL = { ...SKY, worker: false };

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** Counts, in `wakeUps`, the callbacks and messages that a page or a worker is woken for. */
function countWakeUps() {
  globalThis.wakeUps = 0;
  const counted = (action) => (value) => (globalThis.wakeUps++, action(value));
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const schedule = globalThis[name];
    globalThis[name] = (action, ...rest) => schedule(counted(action), ...rest);
  }
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', counted(Boolean));
    }
  };
}

async function wakeUpsInAWhile(pageOrWorker) {
  const before = await pageOrWorker.evaluate('wakeUps');
  await sleep(300);
  return (await pageOrWorker.evaluate('wakeUps')) - before;
}

test("the page's thread does nothing while the scene runs", async (t) => {
  const body = '<div id="host" style="height:300px"><h1>Hi</h1></div>';
  const page = await open(t, { body, initScript: countWakeUps });
  await page.mount({ ...SKY, text: 'Hi', keepReadable: 'h1', controls: true });
  await until(async () => (await wakeUpsInAWhile(page)) === 0);
  const { frames } = await page.stats();
  assert.equal(await wakeUpsInAWhile(page), 0);
  assert.ok((await page.stats()).frames > frames);
});

test('out of view, hidden or paused, the worker sleeps', async (t) => {
  const page = await open(t, { body: LONG_PAGE });
  await page.mount(SKY);
  const [worker] = page.workers();
  await worker.evaluate(countWakeUps);
  const ways = [
    [/out of view/, (on) => page.evaluate((y) => scrollTo(0, y), on ? 230 : 0)],
    [/hidden/, (on) => setHidden(page, on)],
    [/paused/, (paused) => page.set({ paused })],
  ];
  for (const [reason, toggle] of ways) {
    await toggle(true);
    await until(async () => reason.test((await page.stats()).reason));
    assert.equal(await framesInAWhile(page), 0);
    // It may still be waiting for the GPU to finish the last frame.
    await until(async () => (await wakeUpsInAWhile(worker)) === 0, 'quiet', 5000);
    assert.equal(await wakeUpsInAWhile(worker), 0);
    await toggle(false);
    await framesPass(page);
  }
});

test('a scene far below the fold downloads nothing until it nears the viewport', async (t) => {
  const page = await open(t, {
    body: '<div style="height:5000px"></div><div id="host" style="height:200px"></div>',
  });
  await page.evaluate((sky) => void (window.background = Backlit.mount('#host', sky)), SKY);
  await sleep(300);
  assert.deepEqual(page.server.requests, ['/', '/dist/backlit.js']);
  assert.match((await page.stats()).reason, /near the viewport/);
  await page.evaluate(() => scrollTo(0, 5000));
  await framesPass(page);
});

test('30, 60 and 144 Hz give the same motion, and maxFps holds', async (t) => {
  const page = await open(t, { initScript: manualFrames, size: [120, 80] });
  const results = [];
  for (const [rate, maxFps] of [
    [30, 480],
    [60, 480],
    [144, 480],
    [144, 60],
    [60, 1],
  ]) {
    await page.mount({ ...MANUAL, quality: 1, maxFps });
    await page.evaluate((rate) => tick(1000 / rate, rate + 1), rate);
    results.push(await page.stats());
    await page.evaluate(() => background.destroy());
  }
  for (const { time } of results) assert.ok(Math.abs(time - 1) < 0.02, `${time} s`);
  assert.equal(new Set(results.slice(0, 3).map(({ hash }) => hash)).size, 1);
  assert.ok(results[2].frames >= 144 && Math.abs(results[3].frames - 49) <= 1);
});

test('after ten hidden minutes, or the Back button, it goes on from where it was', async (t) => {
  const page = await open(t, { initScript: manualFrames, size: [120, 80] });
  await page.mount({ ...MANUAL, quality: 1 });
  await page.evaluate(() => tick(20, 11));
  await setHidden(page, true);
  const before = await page.stats();
  await page.evaluate(() => tick(600_000));
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: false });
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  await until(async () => {
    await page.evaluate(() => tick(20));
    return (await page.stats()).frames > before.frames;
  });
  assert.equal((await page.stats()).time, before.time);
});

test('the animation goes on while the page blocks its own thread', async (t) => {
  const page = await open(t, { size: [120, 80] });
  await page.mount(SKY);
  await framesPass(page);
  const isBlocked = Promise.withResolvers();
  const release = Promise.withResolvers();
  page.server.routes['/hold'] = (_, response) => {
    isBlocked.resolve();
    release.promise.then(() => response.end());
  };
  await page.workers()[0].evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    globalThis.draws = 0;
    WebGL2RenderingContext.prototype.clear = function (bits) {
      globalThis.draws++;
      clear.call(this, bits);
    };
  });
  const blocked = page.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open('GET', '/hold', false);
    request.send();
  });
  await isBlocked.promise;
  const draws = () => page.workers()[0].evaluate('draws');
  const before = await draws();
  await until(async () => (await draws()) > before + 5, 'more frames').finally(release.resolve);
  await blocked;
});

test('the governor backs off under load and recovers, and a still is at full quality', async (t) => {
  const page = await open(t, { initScript: manualFrames, size: [60, 40], deviceScaleFactor: 2 });
  await page.mount({ ...MANUAL, count: 5 });
  await page.evaluate(() => {
    // The test's clock is the only load.
    performance.now = () => 0;
    tick(1000 / 60, 120);
  });
  const easy = await page.stats();
  assert.deepEqual([easy.quality, easy.width], [1, 120]);
  assert.ok(easy.frames <= 63, 'without a GPU, it keeps to 30 frames a second');

  await page.evaluate(() => tick(200, 12));
  const loaded = await page.stats();
  assert.ok(loaded.quality < 0.5 && loaded.width <= 60, JSON.stringify(loaded));
  const still = await page.set({ paused: true });
  assert.deepEqual([still.quality, still.width], [1, 120]);

  await page.evaluate(() => background.play());
  await until(async () => {
    await page.evaluate(() => tick(1000 / 60, 240));
    return (await page.stats()).width === 120;
  });
  assert.equal((await page.set({ quality: 0.25, paused: true })).width, 60);
});

test('a very large box starts within a budget of pixels', async (t) => {
  const page = await open(t, {
    initScript: manualFrames,
    body: '<div id="host" style="width:3840px;height:2160px"></div>',
    deviceScaleFactor: 2,
  });
  const { width, height } = await page.mount({ ...MANUAL, count: 5 });
  assert.ok(width >= 3840 && width * height < 8.6e6, `${width}x${height}`);
});

test('loading shifts no layout, shows no other colour first, and keeps heavy work off the page', async (t) => {
  const page = await open(t, {
    head: '<style>body{margin:0;color:white} #host>*+*{margin-top:40px}</style><script src="/dist/backlit.js"></script>',
    body: '<div id="host" style="min-height:200px;display:grid;gap:20px"><p>One</p></div><p id="after">Two</p>',
    initScript: () => {
      window.heavy = [];
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        if (kind !== '2d') window.heavy.push(kind);
        return getContext.call(this, kind, settings);
      };
      WebAssembly.instantiate = () => window.heavy.push('wasm');
    },
  });
  const boxes = () => page.$$eval('p', (all) => all.map((p) => p.getBoundingClientRect().toJSON()));
  const before = await boxes();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/dist/*', (route) => held.then(() => route.continue()));
  await page.evaluate((sky) => void (window.background = Backlit.mount('#host', sky)), SKY);
  assert.deepEqual((await page.picture()).at(400, 150), [5, 7, 15, 255]);
  release();
  await page.evaluate(() => background.ready);
  assertSky(await page.picture(), { height: 200 });
  assert.deepEqual(await boxes(), before);
  assert.deepEqual(await page.evaluate('heavy'), []);
});
