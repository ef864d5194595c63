// Photographs scenes in Chromium, from the build in dist/, and lays the pictures out on a sheet.
import { launchChromium } from './chromium.ts';
import { serve } from './server.ts';

/** Call `close` when done. */
export async function openStudio() {
  const server = await serve({ routes: { '/': '<body><script src="/dist/backlit.js"></script>' } });
  const browser = await launchChromium();

  /**
   * Takes a scene's options, and these: `size`, `ratio` (device pixels), `page` (the page's CSS
   * background), `pointer` (plays for a moment with the mouse at "x,y"), `fallback` (without wasm)
   * and `label`. Returns the HTML of the picture.
   */
  async function shoot({ size = '1280x720', ratio = 1, page: backdrop = 'white', ...rest }) {
    const { pointer, fallback, label = '', ...options } = rest;
    const [width, height] = size.split('x').map(Number);
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: +ratio });
    page.on('console', (message) => console.error(message.text()));
    page.on('pageerror', (error) => console.error(error));
    if (fallback) await page.addInitScript('delete WebAssembly.compile');
    await page.goto(server.origin);
    await page.evaluate(
      ([backdrop, options]) => {
        document.body.style.background = backdrop;
        return Backlit.mount(document.body, options).ready;
      },
      [backdrop, { seed: 1, paused: !pointer, quality: 1, controls: false, ...options }],
    );
    if (pointer) {
      await page.waitForTimeout(200);
      await page.mouse.move(...pointer.split(',').map(Number), { steps: 12 });
      await page.waitForTimeout(900);
    }
    const png = (await page.screenshot()).toString('base64');
    await page.close();
    return `<div><img src="data:image/png;base64,${png}">${label}</div>`;
  }

  return {
    /** The path's extension sets the format. `zoom` scales each picture, and `quality` is JPEG's. */
    async sheet(path, shots, { width = 1940, zoom = 1, quality } = {}) {
      const pictures = [];
      for (const shot of shots) pictures.push(await shoot(shot));
      const page = await browser.newPage();
      await page.setContent(`<style>img { zoom: ${zoom}; display: block }</style>
        <main style="display:inline-flex;flex-wrap:wrap;align-items:start;gap:4px;width:max-content;
          max-width:${width}px;background:#333;color:#ddd;font:13px/20px sans-serif">
          ${pictures.join('')}</main>`);
      await page.locator('main').screenshot({ path, quality });
      await page.close();
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
