// Backgrounds that come and go, and platforms that fail under them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { census, levelsOff } from '../support/census.js';
import { framesInAWhile, framesPass, open, until } from '../support/page.js';
import { assertSky, SKY, STILL_SKY } from '../support/sky.js';

const TWO_HOSTS =
  '<div id="host" style="height:100px"></div><p id="other" style="height:60px">Hi</p>';

test('200 mounts and destroys leave nothing behind, and a survivor keeps drawing', async (t) => {
  const page = await open(t, { body: TWO_HOSTS, size: [200, 200] });
  await page.mount({ ...SKY, maxFps: 5 });
  const churn = (rounds) => {
    return page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const options = {
          scene: 'constellation',
          text: 'A',
          keepReadable: 'p',
          worker: round % 3 > 0,
        };
        const guest = Backlit.mount('#other', options);
        // Some get as far as a picture, and the rest are cut off at some point on the way.
        if (round % 8 < 1 || rounds < 5) await guest.ready;
        else await Promise.race([guest.ready, new Promise((go) => setTimeout(go, round % 4))]);
        guest.destroy();
      }
    }, rounds);
  };
  // By then the browser has compiled the code that this runs, which is on the heap too.
  await churn(3);
  await churn(200);
  await until(() => page.workers().length === 1);
  const before = await census(page);
  await churn(200);
  await levelsOff(page, before, 250_000);
  await framesPass(page, 1);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test('mount, destroy and mount in one tick give one canvas and one worker', async (t) => {
  const page = await open(t);
  await page.evaluate((sky) => {
    const first = Backlit.mount('#host', sky);
    void first.ready;
    first.destroy();
    return (window.background = Backlit.mount('#host', sky)).ready;
  }, SKY);
  await framesPass(page);
  assert.equal(await page.locator('canvas').count(), 1);
  await until(() => page.workers().length === 1);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test('a dropped host stops, revives if it comes back, and is collected if it does not', async (t) => {
  const page = await open(t);
  await page.mount({ ...SKY, count: 123 });
  await page.evaluate(() => (window.dropped = document.querySelector('#host')).remove());
  await until(() => page.workers().length === 0);
  assert.match((await page.stats()).reason, /not in the document/);

  await page.evaluate(() => document.body.append(window.dropped));
  await until(async () => (await page.stats()).renderer === 'worker');
  assert.equal((await page.stats()).details.stars, 123);
  assertSky(await page.picture());

  await page.evaluate(() => {
    window.dropped.remove();
    window.watch = new WeakRef(window.dropped);
    window.dropped = window.background = undefined;
  });
  await until(async () => (await census(page)) && page.evaluate(() => !window.watch.deref()));
});

test('it survives a host that is moved, or whose content is rewritten', async (t) => {
  const page = await open(t);
  await page.mount(STILL_SKY);
  const expected = await page.picture();
  const [worker] = page.workers();
  await page.evaluate(() => {
    const host = document.querySelector('#host');
    document.body.appendChild(document.createElement('main')).append(host);
    host.innerHTML = '<span></span>';
  });
  await until(async () => (await page.picture()).shareChanged(expected) === 0);
  assert.deepEqual(page.workers(), [worker]);
});

for (const worker of [true, false]) {
  test(`24 scenes all show, and the page keeps its own context (worker: ${worker})`, async (t) => {
    const cell = '<div style="float:left;width:80px;height:80px"></div>';
    const page = await open(t, { body: `<style>body{margin:0}</style>${cell.repeat(24)}` });
    const renderers = await page.evaluate(
      (options) => {
        window.own = document.createElement('canvas').getContext('webgl2');
        const all = [...document.querySelectorAll('div')].map((host) =>
          Backlit.mount(host, options),
        );
        return Promise.all(all.map((one) => one.ready.then(one.stats).then((s) => s.renderer)));
      },
      { ...STILL_SKY, count: 200, worker },
    );
    assert.deepEqual([...new Set(renderers)].sort(), worker ? ['worker'] : ['fallback', 'page']);
    const picture = await page.picture();
    for (let index = 0; index < 24; index++) {
      assertSky(picture, {
        x: (index % 6) * 80,
        y: Math.floor(index / 6) * 80,
        width: 80,
        height: 80,
      });
    }
    assert.equal(await page.evaluate(() => window.own.isContextLost()), false);
  });
}

test('a running scene comes back after its worker loses the context', async (t) => {
  const page = await open(t);
  await page.mount({ ...SKY, time: 30 });
  await page.workers()[0].evaluate(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    return new Promise((restored) => {
      WebGL2RenderingContext.prototype.clear = function () {
        WebGL2RenderingContext.prototype.clear = clear;
        this.canvas.addEventListener('webglcontextrestored', () => restored());
        this.getExtension('WEBGL_lose_context').loseContext();
      };
    });
  });
  await framesPass(page);
  const { renderer, time } = await page.stats();
  assert.ok(renderer === 'worker' && time > 30);
  assertSky(await page.picture());
});

const deaths = {
  'an uncaught error': () => void setTimeout(() => null.boom),
  'a trap in a frame': () => {
    WebGL2RenderingContext.prototype.clear = () => {
      throw new WebAssembly.RuntimeError('boom');
    };
  },
};
for (const [name, death] of Object.entries(deaths)) {
  test(`after ${name} in the worker, the page takes over and says why`, async (t) => {
    const page = await open(t);
    await page.mount(SKY);
    await page.workers()[0].evaluate(death);
    await until(async () => (await page.stats()).renderer === 'page');
    assert.match((await page.stats()).reason, /worker failed.*boom/);
    await framesPass(page);
    assertSky(await page.picture());

    await page.evaluate(deaths['a trap in a frame']);
    await until(async () => (await page.stats()).renderer === 'fallback');
    assertSky(await page.picture());
  });
}

test('a paused scene keeps its picture through a tab change, scrolling and a resize', async (t) => {
  const page = await open(t, {
    body: '<style>body{margin:0}</style><div id="host" style="height:320px;margin-bottom:3000px"></div>',
  });
  await page.mount(SKY);
  await framesPass(page);
  const { time } = await page.set({ paused: true });
  const expected = await page.picture();
  await (await page.context().newPage()).bringToFront();
  await page.bringToFront();
  for (const y of [2000, 0]) {
    await page.evaluate((y) => (scrollTo(0, y), new Promise(requestAnimationFrame)), y);
  }
  assert.equal((await page.picture()).shareChanged(expected), 0);
  await page.setViewportSize({ width: 600, height: 320 });
  await until(async () => (await page.stats()).width === 600);
  assertSky(await page.picture(), { x: 500 });
  assert.deepEqual([(await page.stats()).time, await framesInAWhile(page)], [time, 0]);
});
