// Each scene with its defaults: its CPU against the floor, the time to its first frame against
// Vanta's, the longest task that any call puts on the page's thread, and its download.
import { scenes } from '../../tools/catalog.ts';
import { emptyCanvas, emptyWorker, onePass } from './floors.js';
import { backlit, browser, finish, measure, measureDownload } from './harness.js';
import { median, printTable, visit } from './harness.js';
import { markup } from './ways-in.js';

/** Lighthouse's slow 4G. Files are gzipped. */
const SLOW = { latencyMs: 150, bytesPerSecond: 200_000 };
const RUNS = 5;

async function medianOfRuns(run) {
  const results = [];
  for (let round = 0; round < RUNS; round++) results.push(await run());
  return median(results);
}

/** From the start of navigation until the GPU has finished the first frame, with an empty cache. */
function firstFrame(html, finished, network) {
  return medianOfRuns(() => visit({ html, network }, (page) => page.evaluate(finished)));
}

function vantaPage(effect) {
  return `<script src="/node_modules/three/build/three.min.js"></script>
    <script src="/node_modules/vanta/dist/vanta.${effect}.min.js"></script>
    <script>
      const gl = VANTA.${effect.toUpperCase()}({ el: '#host' }).renderer.getContext();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      window.drawnAt = performance.now();
    </script>`;
}

const loads = [];
for (const effect of ['net', 'fog']) {
  const time = (network) => firstFrame(vantaPage(effect), 'drawnAt', network);
  loads.push([`Vanta ${effect.toUpperCase()}`, await time(), await time(SLOW)]);
}
for (const { name: scene } of scenes) {
  const html = `${markup('script tag', { scene, seed: 'bench' })}
    <script>window.drawnAt = background.ready.then(() => performance.now())</script>`;
  loads.push([scene, await firstFrame(html, 'drawnAt'), await firstFrame(html, 'drawnAt', SLOW)]);
}
loads.push(['An empty worker', await firstFrame(emptyWorker, 'drawnAt'), NaN]);
const best = (column) => Math.min(loads[0][column], loads[1][column]);
printTable(
  'Time to first frame',
  ['Scene', 'Local ms', 'Slow 4G ms', "Local, of Vanta's best", "Slow 4G, of Vanta's best"],
  loads.map((row) => [...row, row[1] / best(1), row[2] / best(2)]),
);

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
async function addCost(name, contender) {
  const floor = await measure(emptyCanvas);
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
