// Very tall hosts, small devices, and the pause button among a page's content.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesInAWhile, framesPass, open, SCRIPT, until } from '../support/page.js';
import { assertSky, SKY, STILL_SKY } from '../support/sky.js';

const HEAD = `<style>body{margin:0}</style>${SCRIPT}`;
const scrollTo = (page, y) => page.evaluate((y) => window.scrollTo(0, y), y);

for (const overflow of ['visible', 'hidden']) {
  test(`a host of 20,000 px is sharp at the cost of a screen (overflow: ${overflow})`, async (t) => {
    const page = await open(t, {
      head: HEAD,
      body: `<div style="overflow:${overflow};padding:100px 40px 400px"><div id="host" style="height:20000px"></div></div>`,
    });
    await page.mount({ ...STILL_SKY, controls: true });
    await until(async () => (await page.stats()).height === 320);
    assert.equal((await page.stats()).width, 400);
    // Where the host starts and ends on the screen.
    for (const [y, top, bottom] of [
      [0, 100, 320],
      [9000, 0, 320],
      [19900, 0, 200],
    ]) {
      await scrollTo(page, y);
      await until(async () => {
        const button = await page.getByRole('button').boundingBox();
        return button.y > bottom - 50 && button.y < bottom - 26 && button.x > 390 && button.x < 414;
      }, `the button in the corner at ${y}`);
      const picture = await page.picture();
      assertSky(picture, { x: 40, y: top, width: 340, height: bottom - top });
      const covered = picture.mean((pixel) => pixel[2] < 250 || pixel[0] < 250);
      assert.ok(Math.abs(covered - (400 * (bottom - top)) / (480 * 320)) < 0.01, `${covered}`);
    }
    await page.$eval('#host', (host) => (host.style.height = '380px'));
    await until(async () => (await page.stats()).height === 380);
  });
}

test('where the device cuts a side of the buffer short, both sides shrink together', async (t) => {
  const page = await open(t, {
    head: HEAD,
    deviceScaleFactor: 2,
    body: '<div id="host" style="width:100px;height:4000px"></div>',
    initScript: () => {
      for (const side of ['Width', 'Height']) {
        Object.defineProperty(WebGL2RenderingContext.prototype, `drawingBuffer${side}`, {
          get() {
            return Math.min(this.canvas[side.toLowerCase()], 4096);
          },
        });
      }
    },
  });
  const { width, height } = await page.mount({ ...STILL_SKY, worker: false });
  assert.deepEqual([width, height], [Math.round(4096 / 40), 4096]);
  const canvas = await page.$eval('canvas', (canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(canvas, [width, height]);
});

test("the visitor's pause and play reach scenes that have no button", async (t) => {
  const page = await open(t, {
    body: '<div id="first" style="height:99px"></div><div id="host" style="height:99px"></div>',
  });
  await page.mount({ ...SKY, controls: true }, '#first');
  await page.mount(SKY);
  await page.getByRole('button').click();
  await until(async () => /paused/.test((await page.stats()).reason));
  assert.equal(await framesInAWhile(page), 0);
  await page.getByRole('button').click();
  await framesPass(page);
});

test("the button covers none of the host's content, and stays inside round corners", async (t) => {
  const page = await open(t, {
    head: HEAD,
    body: `<nav style="display:flex;justify-content:space-between;padding:14px"><b>Logo</b><a href="#">Sign in</a></nav>
      <div id="hero" style="padding:90px 9px 9px;text-align:right"><input></div>
      <div id="pill" style="height:120px;border-radius:60px"></div>`,
  });
  for (const host of ['nav', '#hero', '#pill'])
    await page.mount({ ...STILL_SKY, controls: true }, host);
  await until(() => {
    return page.$$eval('[part=pause]', (buttons) => {
      return buttons.every((button) => {
        const host = button.getRootNode().host.getRootNode().host;
        const { x, y, width } = button.getBoundingClientRect();
        // The browser's hit test knows of both content and rounded corners.
        return Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8).every((angle) => {
          const [across, down] = [Math.cos(angle), Math.sin(angle)].map(
            (share) => width / 2 + share * (width / 2 + 3),
          );
          return document.elementFromPoint(x + across, y + down) === host;
        });
      });
    });
  });
  assert.equal(await page.getByRole('button').count(), 3);
});

test('in a bar with no room, the button hangs beneath it', async (t) => {
  const body = `<header id="host" style="display:flex;height:64px;align-items:center">
    <input style="flex:1"><details><summary style="width:60px">v3</summary></details></header>`;
  const page = await open(t, { head: HEAD, body });
  await page.mount({ ...STILL_SKY, controls: true });
  const button = page.getByRole('button', { name: /animation/ });
  await until(async () => (await button.boundingBox()).y >= 64);
  await button.click();
  await framesPass(page);
});

test('the page can move the button, whatever the host', async (t) => {
  const page = await open(t, {
    head: `<style>body>*{height:90px} ::part(pause){inset:8px auto auto 8px}</style>${HEAD}`,
    body: '<div id="host"></div><li id="item"></li><backlit-scene scene="constellation" paused></backlit-scene>',
  });
  for (const host of ['#host', '#item']) await page.mount({ ...STILL_SKY, controls: true }, host);
  for (const row of [0, 1, 2]) {
    const { x, y } = await page.getByRole('button').nth(row).boundingBox();
    assert.deepEqual([x, y], [8, 8 + 90 * row]);
  }
});

test('a snapshot asked for as the context is lost is the picture, once that heals', async (t) => {
  const page = await open(t);
  await page.mount({ ...STILL_SKY, worker: false });
  const expected = await page.snapshot();
  await page.$eval('canvas', (canvas) => {
    const { snapshot } = background;
    background.snapshot = (size) => {
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      return snapshot(size);
    };
  });
  assert.equal((await page.snapshot()).shareChanged(expected), 0);
});
