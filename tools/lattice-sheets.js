// Draws the lattice's two contact sheets into docs/pictures/, from the build in dist/: 24 seeds, and
// every center piece, explosion and celestial.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../tests/support/chromium.js';
import { serve } from '../tests/support/server.js';
import { scenes } from '../tests/support/catalog.js';
import { root } from './shell.js';

const { options } = scenes.find(({ name }) => name === 'lattice');
const each = (name, rest) => {
  const { choices } = options.find((option) => option.name === name);
  const named = choices.filter((choice) => choice !== 'none');
  return named.map((choice) => [`${name}: ${choice}`, { ...rest, [name]: choice }]);
};
const bare = { frame: 'none', explosion: 'none', celestial: 'none', light: 'west', time: 22 };
const SHEETS = {
  seeds: Array.from({ length: 24 }, (_, index) => [`seed: ${index + 1}`, { seed: index + 1 }]),
  catalog: [
    ...each('primitive', { ...bare, seed: 6 }),
    ...each('explosion', { ...bare, seed: 6, primitive: 'hexahedron', frame: 'narrow' }),
    ...each('celestial', { ...bare, seed: 6, primitive: 'none' }),
  ],
};

const PAGE = `<script src="/dist/backlit.js"></script>
  <main style="display:inline-grid;grid-template-columns:repeat(6,320px);gap:4px;padding:4px;
    background:#26262b;color:#ddd;font:13px/20px sans-serif"></main>`;
const server = await serve({ routes: { '/': PAGE } });
const browser = await launchChromium();
mkdirSync(join(root, 'docs/pictures'), { recursive: true });
for (const [name, shots] of Object.entries(SHEETS)) {
  const page = await browser.newPage();
  await page.goto(server.origin);
  await page.evaluate(async (shots) => {
    const host = document.body.appendChild(document.createElement('div'));
    host.style.cssText = 'position:fixed;inset:0;width:640px;height:640px';
    const background = Backlit.mount(host, { scene: 'lattice', paused: true, controls: false });
    for (const [label, options] of shots) {
      background.set(options);
      const image = new Image(320, 320);
      image.src = URL.createObjectURL(await background.snapshot());
      await image.decode();
      document
        .querySelector('main')
        .appendChild(document.createElement('div'))
        .append(image, label);
    }
    background.destroy();
  }, shots);
  const path = join(root, `docs/pictures/lattice-${name}.jpg`);
  await page.locator('main').screenshot({ path, quality: 78 });
}
await browser.close();
server.close();
