// The cyberscape against tsParticles and the empty canvas, and the cost of a glitch.
import { seekGlitch } from '../support/glitch.js';
import { emptyCanvas } from './floors.js';
import {
  backlit,
  finish,
  measure,
  measureLinked,
  measurePage,
  measureStep,
  printTable,
  withPage,
} from './harness.js';
import { linkDistance, tsParticles } from './peers.js';

const scene = 'cyberscape';
const STRIP = { size: [1280, 80] };
const PHONE = { size: [390, 844], ratio: 2 };

/** Ours, and then tsParticles with as many points and links. */
async function againstPeer(count) {
  const ours = await measureLinked(backlit({ scene, count, time: 5, glitch: 0 }));
  const peer = await measureLinked(
    tsParticles(count, linkDistance(count, (2 * ours.links) / count)),
  );
  return { count, ours, peer };
}

const few = await againstPeer(300);
const many = await againstPeer(10_000);
printTable(
  'Cyberscape and tsParticles at 1280x720, with equal points and links',
  ['Drawn by', 'Points', 'Links', 'Page thread, ms', 'All processes, ms', 'fps'],
  [few, many].flatMap(({ count, ours, peer }) =>
    Object.entries({ cyberscape: ours, tsParticles: peer }).map(
      ([name, { links, pageMs, totalMs, fps }]) => [name, count, `${links}`, pageMs, totalMs, fps],
    ),
  ),
);

const costs = [];
for (const [name, settings] of [
  ['1280x720', {}],
  ['1280x80', STRIP],
  ['390x844 at 2x', PHONE],
]) {
  const empty = await measure({ ...emptyCanvas, ...settings });
  const { totalMs, fps } = await measure(backlit({ scene, time: 5 }, settings));
  costs.push([name, empty.totalMs, totalMs, totalMs / empty.totalMs, fps]);
}
printTable(
  'Cyberscape with its defaults: CPU a frame, over all processes',
  ['Box', 'Empty canvas, ms', 'Cyberscape, ms', 'Ratio', 'fps'],
  costs,
);

// Time all but stands still, so that every frame is the same moment: with its glitch, then without.
const [glitching, calm] = await withPage(backlit({ scene, paused: true }), async (page) => {
  await seekGlitch(page);
  await page.evaluate(() => background.set({ speed: 0.001, paused: false }));
  const glitching = await measurePage(page);
  await page.evaluate(() => background.set({ glitch: 0 }));
  return [glitching, await measurePage(page)];
});

const steps = [];
for (const count of [300, 10_000, 50_000]) {
  const stepMs = async (threads) => (await measureStep({ scene, count, threads }, 1)).stepMs;
  steps.push([count, await stepMs(1), await stepMs(2)]);
}
printTable(
  'Cyberscape: one step, with nothing drawing',
  ['Motes', 'One thread, ms', 'Two threads, ms'],
  steps,
);

printTable(
  'Cyberscape: targets',
  ['Measure', 'Result', 'Target'],
  [
    [
      "tsParticles' page-thread CPU over ours, at 300",
      few.peer.pageMs / few.ours.pageMs,
      '20 or more',
    ],
    ["Our frame rate over tsParticles', at 10,000", many.ours.fps / many.peer.fps, '3 or more'],
    ["A glitch frame's CPU over a normal one's", glitching.totalMs / calm.totalMs, '2.5 or less'],
    ["The default's CPU over the empty canvas's", costs[0][3], '4 or less'],
  ],
);
await finish();
