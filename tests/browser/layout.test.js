// A background among a page's own content, styles and input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open, SCRIPT, until } from '../support/page.js';
import { assertSky, NIGHT, SKY, STILL_SKY } from '../support/sky.js';

const WHITE = [255, 255, 255];
const styled = (css) => `<style>body{margin:0}${css}</style>${SCRIPT}`;
/** Crowded and unmoving, so that the glow around the pointer is all that changes. */
const CROWD = { ...SKY, count: 2500, links: 6, spin: 0, tilt: 0, twinkle: 0, scrollSpin: 0 };

/** Waits until the scene is clearly brighter at one place on screen than at another. */
function glowsAt(page, [x, y], [otherX, otherY]) {
  return until(async () => {
    const picture = await page.picture();
    const light = (x, y) => {
      return picture.mean((pixel) => pixel[1], { x: x - 40, y: y - 40, width: 80, height: 80 });
    };
    return light(x, y) > 1.5 * light(otherX, otherY);
  }, `a glow at ${x}, ${y}`);
}

test('text, links, inputs and a drop-down stand in front and work, with no CSS for us', async (t) => {
  const page = await open(t, {
    head: styled(
      '#menu{position:absolute;z-index:9;top:150px;width:90px;height:140px;background:red}',
    ),
    body: `<header id="host" style="height:200px;color:lime;font-size:60px">&#9608; <a href="#went">link</a>
      <input size="3" style="width:60px"><div id="menu"></div></header>
      <main style="position:relative;height:120px;background:white"></main>`,
  });
  await page.mount({ ...SKY, controls: true });
  await page.click('a');
  await page.fill('input', 'typed');
  assert.match(page.url(), /#went$/);
  const picture = await page.picture();
  assert.deepEqual(picture.at(15, 35), [0, 255, 0, 255]);
  assert.deepEqual(picture.at(45, 260), [255, 0, 0, 255]);
  assertSky(picture, { x: 120, y: 100, height: 60 });
});

test('the scene follows the pointer over content that swallows events', async (t) => {
  const page = await open(t, {
    size: [640, 240],
    body: '<div id="host" style="position:fixed;inset:0"><a href="#" style="display:block;height:100%" onpointermove="event.stopPropagation()"></a></div>',
  });
  await page.mount(CROWD);
  await page.mouse.move(140, 120, { steps: 2 });
  await glowsAt(page, [140, 120], [500, 120]);
  await page.mouse.move(500, 120, { steps: 2 });
  await glowsAt(page, [500, 120], [140, 120]);
});

test('`interactive: false` ignores the pointer', async (t) => {
  const page = await open(t);
  await page.mount({ ...SKY, interactive: false });
  await page.mouse.move(400, 300, { steps: 3 });
  await framesPass(page, 5);
  const { time, hash } = await page.set({ paused: true });
  assert.equal((await page.set({ time: 0 })).time, 0);
  assert.equal((await page.set({ time })).hash, hash);
});

test('the effect stays under the pointer when the host is turned, scaled and scrolled', async (t) => {
  const page = await open(t, {
    size: [300, 560],
    head: styled(
      'body{height:2000px} #host{width:800px;height:300px;translate:-250px 150px;rotate:90deg;scale:.75}',
    ),
    body: '<div id="host"></div>',
  });
  await page.mount(CROWD);
  await page.mouse.move(150, 140, { steps: 2 });
  await glowsAt(page, [150, 140], [150, 450]);
  await page.mouse.move(150, 200);
  await page.evaluate(() => scrollTo(0, 155));
  await glowsAt(page, [150, 200], [150, 45]);
});

test('a swipe on the scene scrolls the page, and every listener for it is passive', async (t) => {
  const page = await open(t, {
    hasTouch: true,
    body: '<div id="host" style="height:3000px"></div>',
    initScript: () => {
      window.passive = [];
      const { addEventListener } = EventTarget.prototype;
      EventTarget.prototype.addEventListener = function (type, listener, settings) {
        const ours = new Error().stack.includes('/dist/');
        if (ours && /touch|pointer|wheel|scroll/.test(type)) window.passive.push(settings?.passive);
        addEventListener.call(this, type, listener, settings);
      };
    },
  });
  await page.mount({ ...SKY, count: 20 });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 200, y: 280 });
  for (const y of [240, 180, 120]) await touch('touchMove', { x: 200, y });
  await touch('touchEnd');
  await until(() => page.evaluate(() => scrollY > 50));
  assert.deepEqual([...new Set(await page.evaluate('passive'))], [true]);
});

const isRed = (pixel) => pixel[0] > 170 && pixel[1] < 60;

/** The width over the height of the lit pixels. With one large star, that is its roundness. */
function roundness(picture) {
  const columns = new Set();
  const rows = new Set();
  picture.mean((pixel, x, y) => isRed(pixel) && (columns.add(x), rows.add(y), 0));
  return { ratio: columns.size / rows.size, width: columns.size };
}

/** Tries seeds until the only star is bright, and well inside the picture. */
async function showOneStar(page) {
  const middle = { x: 60, y: 100, width: 360, height: 100 };
  for (let seed = 0; ; seed++) {
    await page.set({
      ...STILL_SKY,
      seed,
      time: 0,
      count: 1,
      starSize: 8,
      twinkle: 0,
      color: 'red',
    });
    if ((await page.snapshot()).mean(isRed, middle) > 0.002) return;
  }
}

test('a hidden box is filled when shown, and resizing it keeps dots round and time running', async (t) => {
  const page = await open(t, {
    head: styled(''),
    body: '<div id="host" hidden style="height:300px"></div>',
  });
  await page.mount({ ...SKY, time: 50 });
  await page.evaluate(() => (document.querySelector('#host').hidden = false));
  await until(async () => (await page.stats()).width === 480);
  assertSky(await page.picture(), { x: 380, y: 200, height: 100 });
  assert.ok((await page.stats()).time >= 50);

  await showOneStar(page);
  await page.evaluate(() => (document.querySelector('#host').style.height = '120px'));
  await until(async () => (await page.stats()).height === 120);
  assert.ok(Math.abs(roundness(await page.picture()).ratio - 1) < 0.2);
  assert.deepEqual(page.messages, []);
});

test("a phone's address bar causes no restart, blank frame or uncovered strip", async (t) => {
  const page = await open(t, { body: '', size: [240, 400] });
  let { time } = await page.mount({ ...SKY, time: 20 }, 'body');
  for (const height of [490, 400, 490, 400]) {
    await page.setViewportSize({ width: 240, height });
    const picture = await page.picture();
    assertSky(picture, { y: height - 90 });
    assert.ok((await page.stats()).time >= time);
    ({ time } = await page.stats());
  }
});

test('a new pixel ratio gives a sharper picture of the same size, up to maxPixelRatio', async (t) => {
  const page = await open(t);
  await page.mount(STILL_SKY);
  await showOneStar(page);
  const before = roundness(await page.snapshot()).width;
  const session = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, width] of [
    [1.5, 720],
    [3, 960],
  ]) {
    // Chromium looks at an emulated ratio only when the size changes too, as it does in a zoom.
    const metrics = {
      width: 480,
      height: 320 + 2 * deviceScaleFactor,
      deviceScaleFactor,
      mobile: false,
    };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await until(async () => (await page.stats()).width === width);
    assert.ok(Math.abs(roundness(await page.snapshot()).width / (width / 480) - before) < 2);
  }
});

test('a host with no height gets one message that says so', async (t) => {
  const page = await open(t, { body: '<div id="host"></div>' });
  assert.match((await page.mount(SKY)).reason, /no height/);
  await until(() => page.messages.length);
  await page.set({ speed: 2 });
  assert.equal(page.messages.length, 1);
  assert.match(page.messages[0], /no height/);
});

test('it fits rounded corners, and a rough CSS reset does not reach it', async (t) => {
  const reset = `#host *, canvas, button{display:none!important;position:static!important;margin:50px!important}
    *{transition:none!important} #host{height:300px;border-radius:80px} .back,.label,i{color:blue}`;
  const page = await open(t, {
    head: styled(reset),
    body: '<div id="host"></div><i class="back">x</i>',
  });
  await page.mount(STILL_SKY);
  const picture = await page.picture();
  assert.deepEqual(picture.at(5, 5), [...WHITE, 255]);
  assertSky(picture, { x: 80, width: 320, height: 300 });
  assert.equal(await page.$eval('body > i', (own) => getComputedStyle(own).position), 'static');
});

test("it works in a page's own component, and behind a host that scrolls by itself", async (t) => {
  const page = await open(t, { head: styled(''), body: '<div id="app"></div>' });
  await page.evaluate((sky) => {
    const root = document.querySelector('#app').attachShadow({ mode: 'closed' });
    root.innerHTML =
      '<div style="height:320px;overflow:auto"><div style="height:2000px"></div></div>';
    window.host = root.firstChild;
    return (window.background = Backlit.mount(window.host, sky)).ready;
  }, STILL_SKY);
  const expected = await page.picture();
  assertSky(expected);
  await page.evaluate(() => (window.host.scrollTop = 900));
  await until(
    async () => (await page.picture()).shareChanged(expected) === 0,
    'the same picture',
    5000,
  );
});

test('a header can still become fixed, and a framework can rewrite its style', async (t) => {
  const page = await open(t, {
    head: styled('#host{height:100px} .stuck #host{position:fixed;inset:200px 0 auto}'),
    body: '<div id="host"></div>',
  });
  await page.mount(STILL_SKY);
  await page.evaluate(() => document.body.classList.add('stuck'));
  assertSky(await page.picture(), { y: 200, height: 100 });
  await page.evaluate(() => document.body.classList.remove('stuck'));
  await page.$eval('#host', (host) => host.setAttribute('style', 'background:red'));
  const picture = await page.picture();
  assertSky(picture, { height: 100 });
  assert.equal(picture.shareUnlike(WHITE, { y: 100 }), 0);
});

test('it shows over a body that has a background of its own', async (t) => {
  const page = await open(t, { head: styled('html,body{background:white;height:100%}'), body: '' });
  await page.mount(STILL_SKY, 'body');
  assertSky(await page.picture());
});

test('in print there is no dark slab and no extra page, and masked text reads', async (t) => {
  const page = await open(t, { body: '<p>Words</p>' });
  await page.mount({ ...SKY, text: '404', controls: true }, 'body');
  const pdf = await page.pdf({ printBackground: true });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: 'print' });
  const picture = await page.picture();
  assert.ok(picture.shareUnlike(NIGHT) > 0.9);
  assert.ok(picture.shareUnlike(WHITE, { x: 160, y: 110, width: 160, height: 100 }) > 0.02);
});
