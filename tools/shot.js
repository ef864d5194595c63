// Takes pictures of scenes in Chromium, side by side on one sheet, for judging the look:
//
//   node tools/shot.js sheet.png 'scene=anodize&time=8' 'scene=anodize&size=390x844&ratio=2'
//
// Each shot is a query string of options, and of these: `size`, `ratio` (device pixels), `page`
// (the page's CSS background), `pointer=x,y` (plays for a moment with the mouse there) and
// `fallback=1` (without wasm).
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launchChromium } from '../tests/support/chromium.js';
import { serve } from '../tests/support/server.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { width: { type: 'string', default: '1940' }, zoom: { type: 'string', default: '1' } },
});
const [output, ...shots] = positionals;
const server = await serve({ routes: { '/': '<body><script src="/dist/backlit.js"></script>' } });
const browser = await launchChromium();

async function shoot(query) {
  const settings = Object.fromEntries(new URLSearchParams(query));
  const { size = '1280x720', ratio = 1, page: backdrop = 'white', ...rest } = settings;
  const { pointer, fallback, ...options } = rest;
  const [width, height] = size.split('x').map(Number);
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: +ratio });
  page.on('console', (message) => console.error(message.text()));
  page.on('pageerror', (error) => console.error(error));
  if (fallback) await page.addInitScript('delete WebAssembly.compile');
  await page.goto(server.origin);
  await page.evaluate(
    ([backdrop, options]) => {
      document.body.style.background = backdrop;
      window.background = Backlit.mount(document.body, options);
      return background.ready;
    },
    [backdrop, { seed: 1, paused: !pointer, quality: 1, controls: false, ...options }],
  );
  if (pointer) {
    await page.waitForTimeout(200);
    await page.mouse.move(...pointer.split(',').map(Number), { steps: 12 });
    await page.waitForTimeout(900);
  }
  const { renderer, reason, details } = await page.evaluate(() => background.stats());
  console.log(query, renderer, renderer === 'worker' ? JSON.stringify(details) : reason);
  const png = await page.screenshot();
  await page.close();
  return `<img src="data:image/png;base64,${png.toString('base64')}">`;
}

const images = [];
for (const query of shots) images.push(await shoot(query));
const sheet = await browser.newPage();
await sheet.setContent(`<style>img { zoom: ${values.zoom} }</style>
  <main style="display:inline-flex;flex-wrap:wrap;align-items:start;gap:4px;background:#777;
    width:max-content;max-width:${values.width}px">${images.join('')}</main>`);
writeFileSync(output, await sheet.locator('main').screenshot());
await browser.close();
server.close();
