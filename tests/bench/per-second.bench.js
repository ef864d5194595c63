// What a battery feels: each scene's CPU a second in all processes, at its defaults, once settled and
// with the pointer still, against an empty canvas of the same size that is cleared at 60 Hz.
import { setTimeout as sleep } from 'node:timers/promises';
import { scenes } from '../../tools/catalog.ts';
import { emptyCanvas } from './floors.js';
import { backlit, finish, measurePage, printTable, withPage } from './harness.js';

const SCREENS = {
  '1280x720': { size: [1280, 720] },
  '3840x2160': { size: [3840, 2160] },
  '390x844 at pixel ratio 3': { size: [390, 844], ratio: 3 },
};
/** A scene has settled when the governor has been still for this long, or at the latest by then. */
const STEADY_MS = 3000;
const LATEST_MS = 12000;
const WINDOW = { warmUpMs: 0, measureMs: 4000 };

async function measureSettled(page) {
  const stats = () => page.evaluate(() => background.stats());
  const start = Date.now();
  for (let since = start, last; Date.now() < Math.min(since + STEADY_MS, start + LATEST_MS);) {
    await sleep(500);
    const { quality } = await stats();
    if (quality !== last) [since, last] = [Date.now(), quality];
  }
  return { ...(await measurePage(page, undefined, WINDOW)), ...(await stats()) };
}

const wanted = process.argv.slice(2);
for (const [name, screen] of Object.entries(SCREENS)) {
  if (wanted.length && !wanted.includes(name.split(' ')[0])) continue;
  const floor = await withPage({ ...emptyCanvas, ...screen }, (page) => {
    return measurePage(page, undefined, { ...WINDOW, warmUpMs: 1000 });
  });
  const rows = [['An empty canvas', floor.fps, floor.cores, 1, '', '']];
  for (const { name: scene } of scenes) {
    const contender = backlit({ scene, quality: 'auto', time: 8 }, screen);
    const { fps, cores, quality, width, height } = await withPage(contender, measureSettled);
    rows.push([scene, fps, cores, cores / floor.cores, quality, `${width}x${height}`]);
  }
  const headings = ['', 'fps', 'Cores', 'Times the empty canvas', 'Quality', 'Canvas'];
  printTable(`CPU a second at ${name}`, headings, rows);
}
await finish();
