// Each scene with its defaults: its CPU a frame against the floor, the longest task that any call
// puts on the page's thread, and its download.
import { scenes } from '../../tools/catalog.ts';
import { emptyCanvas, onePass } from './floors.js';
import { backlit, browser, finish, measure, measureDownload } from './harness.js';
import { printTable, visit } from './harness.js';

/** The most CPU that one task took on the page's thread, from Chromium's trace. */
async function longestTask(page, action, argument) {
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  await page.evaluate(action, argument);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(({ pid, tid, tdur }) => {
    return tdur && main.some((thread) => thread.pid === pid && thread.tid === tid);
  });
  return Math.max(...tasks.map(({ tdur }) => tdur)) / 1000;
}

const CALLS = {
  mount: (scene) => (window.background = Backlit.mount('#host', { scene })).ready,
  set: () => (background.set({ background: '#101018', speed: 2 }), background.stats()),
  text: () => (background.set({ text: '404' }), background.stats()),
  snapshot: () => background.snapshot().then(() => {}),
  destroy: () => background.destroy(),
};
const tasks = [];
const costs = [];
const floor = await measure(emptyCanvas);
async function addCost(name, contender) {
  const { fps, pageMs, totalMs } = await measure(contender);
  costs.push([name, fps, pageMs, totalMs, floor.totalMs, totalMs / floor.totalMs]);
}
for (const { name: scene } of scenes) {
  await visit({ html: '<script src="/dist/backlit.js"></script>Text' }, async (page) => {
    const row = [scene];
    for (const call of Object.values(CALLS)) row.push(await longestTask(page, call, scene));
    tasks.push(row);
  });
  await addCost(scene, backlit({ scene, time: 8 }));
}
await addCost('One texture, stretched', onePass('texture(picture, uv)'));
printTable("The longest task on the page's thread, in ms", ['Scene', ...Object.keys(CALLS)], tasks);
printTable(
  'CPU a frame, at 1280x720 and quality 1',
  ['Scene', 'fps', 'Page ms', 'Total ms', 'Empty canvas ms', 'Times the floor'],
  costs,
);

const downloads = [];
for (const { name: scene } of scenes) {
  const bytes = [await measureDownload({ scene }), await measureDownload({ scene, text: '404' })];
  downloads.push([scene, ...bytes.map((size) => size / 1000)]);
}
printTable('Download by script tag, in gzipped KB', ['Scene', 'Alone', 'With text'], downloads);
await finish();
