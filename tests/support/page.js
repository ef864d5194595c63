// Opens pages that use the built library, for the browser tests. Importing this gives the test file
// one Chromium, which closes when the file is done.
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../tools/browser/chromium.ts';
import { Picture } from './picture.js';
import { until } from './until.js';
import { serve } from '../../tools/browser/server.ts';

export { sleep, until };

export const SCRIPT = '<script src="/dist/backlit.js"></script>';
export const FULL_HOST = '<div id="host" style="position:fixed;inset:0"></div>';

let browser;
after(async () => (await browser)?.close());

/**
 * A Playwright page that closes with the test. It has these extras:
 *
 * - `messages`: its console errors and warnings. `crashes`: its uncaught errors. `server`.
 * - `mount(options, host)`: mounts as `window.background`, and waits for it to be ready.
 * - `set(options)`, `stats()`, `snapshot(size)`: that background's. Each waits for the drawing.
 * - `picture()`: a screenshot, with any fade finished.
 *
 * Other settings, such as `deviceScaleFactor`, go to Playwright's context.
 */
export async function open(test, settings = {}) {
  const { body = FULL_HOST, head = SCRIPT, size = [480, 320], ...rest } = settings;
  const { headers, routes, initScript, ...contextSettings } = rest;
  const html = `<!doctype html><html lang="en"><head><title>Test</title>${head}</head><body>${body}</body></html>`;
  const server = await serve({ headers: { ...headers }, routes: { '/': html, ...routes } });
  browser ??= launchChromium();
  const viewport = { width: size[0], height: size[1] };
  const context = await (await browser).newContext({ viewport, ...contextSettings });
  test.after(async () => {
    await context.close();
    server.close();
  });
  if (initScript) await context.addInitScript(initScript);

  const page = await context.newPage();
  const messages = [];
  const crashes = [];
  page.on('console', (message) => {
    const isOurs = !/Failed to load resource|GPU stall|GL Driver Message.*Perf/.test(
      message.text(),
    );
    if (isOurs && ['error', 'warning'].includes(message.type())) messages.push(message.text());
  });
  page.on('pageerror', (error) => crashes.push(error.message));
  await page.goto(server.origin);

  const stats = () => page.evaluate(() => background.stats());
  return Object.assign(page, {
    server,
    messages,
    crashes,
    stats,
    async mount(options, host = '#host') {
      await page.evaluate(
        ([host, options]) => (window.background = Backlit.mount(host, options)).ready,
        [host, options],
      );
      return stats();
    },
    async set(options) {
      await page.evaluate((options) => (background.set(options), background.ready), options);
      return stats();
    },
    async snapshot(size) {
      const base64 = await page.evaluate(async (size) => {
        return (await (await background.snapshot(size)).bytes()).toBase64();
      }, size);
      return new Picture(Buffer.from(base64, 'base64'));
    },
    picture: async (options) =>
      new Picture(await page.screenshot({ animations: 'disabled', ...options })),
  });
}

/** Waits until the background has drawn this many more frames. */
export async function framesPass(page, count = 3) {
  const { frames } = await page.stats();
  await until(async () => (await page.stats()).frames >= frames + count, `${count} more frames`);
}

/** How many frames it draws in a quarter of a second. */
export async function framesInAWhile(page) {
  const { frames } = await page.stats();
  await sleep(250);
  return (await page.stats()).frames - frames;
}
