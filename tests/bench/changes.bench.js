// Memory over a long run of changes: eased values, cross-fades between scenes, and new shaders.
import { readFileSync } from 'node:fs';
import { scenes } from '../../tools/catalog.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { census } from '../support/census.js';
import { backlit, browser, finish, printTable, withPage } from './harness.js';

const ROUNDS = 4;
const CHANGES = {
  'Eased colours': [
    100,
    (turn) => ({ colors: `hsl(${turn * 37} 70% 60%)`, speed: 1 + (turn % 2) }),
  ],
  'Cross-faded scenes and effects': [
    2 * scenes.length,
    (turn) => ({ scene: scenes[turn % scenes.length].name, effect: EFFECTS[turn % 7] ?? 'none' }),
  ],
  'New shaders': [
    50,
    (turn) => ({
      scene: 'shader',
      channel0: turn % 2 ? 'previous' : 'noise',
      source: `void mainImage(out vec4 color, vec2 at) {
        color = fract(texture(iChannel0, at / iResolution.xy) + sin(at.x / ${turn + 1}.0));
      }`,
    }),
  ],
};

/** Of all the browser's processes, which hold the GPU's objects and the workers. Linux only. */
async function residentBytes() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const statuses = processInfo.map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
  return statuses.reduce((sum, status) => sum + 1024 * /RssAnon:\s*(\d+)/.exec(status)[1], 0);
}

const rows = [];
for (const [name, [count, changeAt]] of Object.entries(CHANGES)) {
  await withPage(backlit({ scene: 'gradient' }, { size: [320, 180] }), async (page) => {
    for (let turn = 1; turn <= ROUNDS * count; turn++) {
      await page.evaluate(async (change) => {
        background.set(change, { duration: 30 });
        await background.ready;
        await background.stats();
        await new Promise((resolve) => setTimeout(resolve, 60));
      }, changeAt(turn));
      if (turn % count) continue;
      await page.waitForTimeout(1000);
      const { heap, nodes, workers } = await census(page);
      const { memory } = await page.evaluate(() => background.stats());
      const megabytes = [memory, heap, await residentBytes()].map((bytes) => bytes / 1e6);
      rows.push([name, turn, `${workers}`, nodes, ...megabytes]);
    }
  });
}
printTable(
  'Memory, as changes go on',
  ['', 'Changes', 'Workers', 'DOM nodes', 'wasm MB', 'JS heap MB', 'All processes, MB'],
  rows,
);
await finish();
