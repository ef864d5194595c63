// What each effect adds to a frame of each scene.
import { scenes } from '../../tools/catalog.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { backlit, finish, measurePage, printTable, withPage } from './harness.js';

const WINDOW = { warmUpMs: 500, measureMs: 1200 };
const LOOKS = ['none', ...EFFECTS];

const rows = [];
for (const { name: scene } of scenes) {
  await withPage(backlit({ scene, time: 10 }), async (page) => {
    const costs = [];
    for (const effect of LOOKS) {
      await page.evaluate((effect) => (background.set({ effect }), background.stats()), effect);
      costs.push((await measurePage(page, undefined, WINDOW)).totalMs);
    }
    rows.push([scene, ...costs]);
  });
}
printTable('Total CPU ms a frame, by effect', ['Scene', ...LOOKS], rows);
await finish();
