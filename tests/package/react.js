// <Backlit> in a development build of React, under StrictMode.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { manualFrames } from '../support/manual-frames.js';
import { FULL_HOST, open, until } from '../support/page.js';
import { serve } from '../../tools/browser/server.ts';
import { execute } from './install.js';

const STILL = { scene: 'constellation', seed: 1, paused: true, quality: 1 };

export function testReact({ folder }) {
  const app = join(folder, 'apps/react');
  const flags = ['--bundle', '--splitting', '--format=esm', '--jsx=automatic', '--outdir=out'];
  let built;

  async function openApp(t) {
    await (built ??= execute(app, join(folder, 'node_modules/.bin/esbuild'), 'main.jsx', ...flags));
    const html = `<!doctype html>${FULL_HOST}<script type="module" src="/out/main.js"></script>`;
    const site = await serve({ folder: app, routes: { '/': html } });
    t.after(site.close);
    const page = await open(t, { size: [240, 160] });
    await page.goto(site.origin);
    page.render = (props) =>
      page.evaluate((props) => (window.render(props), window.background?.ready), props);
    return page;
  }

  test('React: one scene behind the children, and none after unmounting', async (t) => {
    const page = await openApp(t);
    await page.render({ ...STILL, background: '#00f', count: 0, className: 'hero' });
    assert.equal((await page.stats()).renderer, 'worker');
    assert.equal(await page.locator('.hero canvas').count(), 1);
    assert.equal(page.workers().length, 1);
    const picture = await page.picture();
    assert.deepEqual(
      [picture.at(10, 10), picture.at(100, 80)],
      [
        [255, 0, 0, 255],
        [0, 0, 255, 255],
      ],
    );

    await page.render(null);
    assert.equal((await page.stats()).renderer, 'destroyed');
    await until(() => !page.workers().length);
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });

  test('React: props change in place, and one that goes restores its default', async (t) => {
    const page = await openApp(t);
    await page.render(STILL);
    const before = await page.snapshot();
    const canvas = await page.locator('canvas').elementHandle();

    await page.render({ ...STILL, background: '#0f0' });
    assert.ok((await page.snapshot()).mean(([, green]) => green) > 200);
    await page.render(STILL);
    assert.equal((await page.snapshot()).shareChanged(before), 0);
    assert.ok(await canvas.evaluate((element) => element.isConnected));

    // Both scenes have a `color`, which a change of scene alone would drop.
    await page.render({ ...STILL, color: '#f00' });
    await page.render({ ...STILL, color: '#f00', scene: 'anodize', saturation: 0 });
    assert.ok((await page.snapshot()).mean(([red, , blue]) => red - blue) > 50);
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });

  test('React: with a `duration`, a changed prop eases', async (t) => {
    const page = await openApp(t);
    await page.render({ ...STILL, count: 100, duration: 1000 });
    await page.evaluate(manualFrames);
    await page.render({ ...STILL, count: 300, duration: 1000 });
    assert.equal((await page.stats()).details.stars, 100);
    await page.evaluate(() => tick(500, 2));
    assert.equal((await page.stats()).details.stars, 200);
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });

  test("React: a shader's `uniforms` follow the contents of their object", async (t) => {
    const page = await openApp(t);
    const source = 'uniform float red; void main() { gl_FragColor = vec4(red, 0, 0, 1); }';
    for (const red of [0.2, 1]) {
      await page.render({ scene: 'shader', paused: true, source, uniforms: { red } });
      assert.deepEqual((await page.snapshot()).at(0, 0), [255 * red, 0, 0, 255]);
    }
  });

  test('React: a render with the same props does not go back to `time`', async (t) => {
    const page = await openApp(t);
    const props = { scene: 'anodize', time: 1 };
    await page.render(props);
    await until(async () => (await page.stats()).time > 1.1);
    await page.evaluate(() => background.pause());
    const { time } = await page.stats();
    await page.render(props);
    assert.equal((await page.stats()).time, time);
  });

  test("React: mistakes get the library's messages, and leave the page standing", async (t) => {
    const page = await openApp(t);
    await page.render({ scene: 'anodise' });
    assert.deepEqual((await page.picture()).at(10, 10), [255, 0, 0, 255]);
    await page.render({ ...STILL, colour: 'red' });
    await page.locator('canvas').waitFor();
    await page.render(STILL);
    assert.equal((await page.stats()).renderer, 'worker');
    assert.match(page.messages.join('\n'), /Did you mean anodize\?[^]*Did you mean color\?/);
    assert.deepEqual(page.crashes, []);
  });
}
