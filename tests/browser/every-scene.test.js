// What holds for every scene alike.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capture } from '../../tools/shell.ts';
import { scenes } from '../../tools/catalog.ts';
import { open, SCRIPT, until } from '../support/page.js';
import { gap } from '../support/picture.js';
import { worstContrast } from '../support/readable.js';
import { ISOLATED } from '../../tools/browser/server.ts';

const SIZE = [320, 200];
/** Enough to be cut into several blocks, so that threads have something to share. */
const CROWD = {
  fluid: undefined,
  drift: 9000,
  constellation: 13000,
  cyberscape: 9000,
  'liquid-heart': 5000,
};

for (const { name: scene, threads, options } of scenes) {
  const still = { scene, seed: 'every', paused: true, controls: false };

  test(`${scene} has one state, natively and in wasm, at any thread count`, async (t) => {
    const count = CROWD[scene];
    assert.ok(scene in CROWD || !threads, 'a scene with threads needs a place in CROWD');
    const natively = (threadCount) => {
      const settings = [
        scene,
        still.seed,
        ...SIZE,
        0.75,
        threadCount,
        ...(count ? ['count', count] : []),
      ];
      return Number(capture('build/address-undefined/state', settings.map(String)));
    };
    const page = await open(t, { size: SIZE, headers: ISOLATED });
    for (const threadCount of threads ? [1, 2, 4] : [1]) {
      const stats = await page.mount({
        ...still,
        time: 0.75,
        count,
        threads: threadCount,
        quality: 0.05,
      });
      assert.deepEqual([stats.hash, stats.threads], [natively(threadCount), threadCount]);
      await page.evaluate(() => background.destroy());
    }
  });

  test(`${scene} on a page`, async (t) => {
    const page = await open(t, {
      size: SIZE,
      head: `<style>body{margin:0} h1{margin:80px 110px;font:23px/1 serif}</style>${SCRIPT}`,
      body: '<div id="host" style="position:fixed;inset:0"><h1 hidden>Read me</h1></div>',
      initScript: () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, settings) {
          const context = getContext.call(this, kind, settings);
          if (kind === 'webgl2') window.gl = context;
          return context;
        };
      },
    });
    const stats = await page.mount({ ...still, worker: false });
    const first = await page.picture();

    await t.test('a still with no time is not empty, and needs little memory', () => {
      assert.ok(first.shareUnlike(first.at(0, 0)) > 0.01);
      assert.ok(stats.memory <= 6e6, `${stats.memory} bytes`);
    });

    await t.test('the same picture comes back after a lost context', async () => {
      await page.evaluate(async () => {
        const next = (type) =>
          new Promise((resolve) => window.gl.canvas.addEventListener(type, resolve));
        const losing = window.gl.getExtension('WEBGL_lose_context');
        const restored = next('webglcontextrestored');
        next('webglcontextlost').then(() => setTimeout(() => losing.restoreContext()));
        losing.loseContext();
        await restored;
      });
      await until(async () => (await page.stats()).frames > stats.frames);
      assert.ok((await page.picture()).shareChanged(first, undefined, 2) < 0.001);
    });

    await t.test(
      'transparent, it shows over white, black and a photo, with no dark fringe',
      async () => {
        const backdrops = [
          ['white', 'black', [255, 255, 255]],
          ['black', 'white', [0, 0, 0]],
          ['linear-gradient(#357, #357)', 'white', [51, 85, 119]],
        ];
        for (const [background, color, pixel] of backdrops) {
          await page.$eval('body', (body, style) => void Object.assign(body.style, style), {
            background,
            color,
            height: '100vh',
          });
          await page.set({ background: 'transparent' });
          assert.ok((await page.picture()).shareUnlike(pixel, undefined, 24) > 0.005, background);
        }
        // A dark fringe is a faint pixel that, over white, comes out darker than its scene's colours.
        const names = options.filter(({ kind }) => kind === 'color').map(({ name }) => name);
        if (!names.length) return;
        await page.set(Object.fromEntries(names.map((name) => [name, 'white'])));
        const cutOut = await page.snapshot();
        const fringe = cutOut.mean(([red, green, blue, alpha]) => {
          return alpha > 24 && alpha < 128 && Math.max(red, green, blue) < 96;
        });
        assert.ok(fringe < 0.002, `${fringe} of the pixels`);
        await page.set(Object.fromEntries(names.map((name) => [name, null])));
      },
    );

    await t.test(
      'keepReadable holds 4.5:1, for light and dark text, on dark and light',
      async () => {
        await page.$eval('h1', (heading) => (heading.hidden = false));
        for (const background of [null, 'black', 'white']) {
          for (const [color, keepReadable] of ['#fff', '#111'].flatMap((each) => [
            [each, 'h1'],
            [each, null],
          ])) {
            await page.$eval('h1', (heading, color) => (heading.style.color = color), color);
            await page.set({ background, keepReadable });
            const worst = await worstContrast(page, 'h1');
            assert.ok(worst >= 4.5, `${color} on ${background}: ${worst}`);
          }
        }
      },
    );

    await t.test(
      'a letter stands out from the background, and nothing shows beside it',
      async () => {
        for (const background of ['black', 'white']) {
          await page.set({ background, keepReadable: 'none', text: '\u2588' });
          const picture = await page.snapshot();
          const outside = picture.at(0, 0);
          assert.equal(picture.shareUnlike(outside, { width: 80 }, 0), 0);
          const letter = { x: 140, y: 45, width: 40, height: 110 };
          assert.ok(picture.mean((pixel) => gap(pixel, outside) > 12, letter) > 0.95, background);
        }
      },
    );
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });

  test(`a still of ${scene} is the same however its options were reached`, async (t) => {
    const page = await open(t, { size: SIZE });
    const number = options.find(({ kind }) => kind === 'number');
    const [name, value] = number
      ? [number.name, (number.min + number.max) / 2]
      : ['uniforms', 'swirl: 2'];
    const wanted = { ...still, time: 1, [name]: value };
    const { hash } = await page.mount(wanted);
    const picture = await page.snapshot();

    await page.set({ text: 'Gone', [name]: null });
    assert.equal((await page.set({ text: null, [name]: wanted[name] })).hash, hash);
    await page.set({ scene: scene === 'anodize' ? 'lattice' : 'anodize', text: 'Gone' });
    assert.equal((await page.set({ ...wanted, text: null })).hash, hash);
    assert.equal((await page.snapshot()).shareChanged(picture, undefined, 0), 0);
  });

  test(`${scene} has a fallback in its colours, through which text reads`, async (t) => {
    const page = await open(t, { size: SIZE, initScript: 'delete WebAssembly.compile' });
    assert.equal((await page.mount({ ...still, background: 'black' })).renderer, 'fallback');
    const plain = await page.picture();
    assert.ok(plain.shareUnlike([0, 0, 0]) > 0.01);

    const names = options.filter(({ kind }) => kind === 'color').map(({ name }) => name);
    await page.set(Object.fromEntries(names.map((name) => [name, 'lime'])));
    const green = (picture) => picture.mean(([red, green]) => green - red);
    if (names.length) assert.ok(green(await page.picture()) > Math.max(green(plain), 0));

    await page.set({ ...Object.fromEntries(names.map((name) => [name, null])), text: '\u2588' });
    const masked = await page.picture();
    assert.equal(masked.shareUnlike([0, 0, 0], { width: 80 }), 0);
    assert.ok(masked.shareUnlike([0, 0, 0], { x: 140, y: 45, width: 40, height: 110 }, 40) > 0.95);
  });
}
