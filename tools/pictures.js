// `npm run pictures` remakes docs/pictures/ from the built library: one of each scene, and a sheet.
import { join } from 'node:path';
import { scenes } from '../tests/support/catalog.js';
import { launchChromium } from '../tests/support/chromium.js';
import { serve } from '../tests/support/server.js';
import { root } from './shell.js';

/** The seed and the moment to show, for scenes where it matters. */
const POSES = {
  constellation: { seed: 2 },
};
const JPEG_QUALITY = 80;

const server = await serve({ routes: { '/': '<script src="/dist/backlit.js"></script>' } });
const browser = await launchChromium();

async function photograph(name, shown, [width, height], columns, deviceScaleFactor) {
  const rows = Math.ceil(shown.length / columns);
  const viewport = { width: width * columns, height: height * rows };
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  await page.goto(server.origin);
  for (const { name: scene } of shown) {
    await page.evaluate(
      ([options, size]) => {
        document.body.style.margin = 0;
        const host = document.body.appendChild(document.createElement('div'));
        host.style.cssText = `float:left;${size}`;
        return Backlit.mount(host, { seed: 1, paused: true, controls: false, ...options }).ready;
      },
      [{ scene, ...POSES[scene] }, `width:${width}px;height:${height}px`],
    );
  }
  await page.screenshot({ path: join(root, `docs/pictures/${name}.jpg`), quality: JPEG_QUALITY });
  await page.close();
}

for (const scene of scenes) await photograph(scene.name, [scene], [960, 540], 1, 1);
await photograph('scenes', scenes, [560, 380], 3, 1);
await browser.close();
server.close();
