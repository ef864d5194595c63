// The drift against tsParticles, against its own algorithm in JavaScript, and as it grows.
import { stepInJavaScript } from './drift-baseline.js';
import * as harness from './harness.js';
import { tsParticles } from './peers.js';

const { backlit, measurePage, measureStep, printTable, withPage } = harness;
const scene = 'drift';
const COUNT = 10_000;
/** With no blur the field is 16 pixels larger than the box on each side. */
const FIELD_PER_BOX = (1312 * 752) / (1280 * 720);

/** Plain dots that fall, with no links. */
const peer = tsParticles(COUNT, 0, { move: { enable: true, speed: 0.5, direction: 'bottom' } });

const sharp = { form: 'snow', size: 1.5, blurSize: 0, count: Math.round(COUNT * FIELD_PER_BOX) };
const contenders = {
  tsParticles: peer,
  'Snow, all in the box and sharp': backlit({ scene, ...sharp, haze: 0 }),
  'The same, over its haze': backlit({ scene, ...sharp }),
  'Snow, with its blur': backlit({ scene, form: 'snow', count: COUNT }),
  'Dust, most of it unlit': backlit({ scene, count: COUNT }),
};
const frames = [];
for (const [name, contender] of Object.entries(contenders)) {
  const { fps, pageMs, totalMs } = await withPage(contender, measurePage);
  const [, peerFps = fps, , peerMs = totalMs] = frames[0] ?? [];
  frames.push([name, fps, pageMs, totalMs, fps / peerFps, peerMs / totalMs]);
}
printTable(
  'Drift: 10,000 particles at 1280x720',
  ['', 'fps', 'Page ms', 'Total ms', "fps, times tsParticles'", 'Its total ms, times this'],
  frames,
);

const steps = [];
for (const count of [10_000, 25_000, 250_000]) {
  const { stepMs, memory } = await measureStep({ scene, count }, 8);
  const theirs = [];
  for (const arrays of ['Float32Array', 'Float64Array']) {
    const job = { count, arrays, steps: 1e7 / count };
    theirs.push(await withPage({ isolated: true }, (page) => page.evaluate(stepInJavaScript, job)));
  }
  const best = Math.min(...theirs);
  steps.push([`${count}`, stepMs, best, best / stepMs, (1e6 * stepMs) / count, memory / 1e6]);
}
printTable(
  'Drift: one step',
  ['Particles', 'Backlit ms', 'JavaScript ms', 'Ratio', 'ns a particle', 'Memory, MB'],
  steps,
);

await harness.compareThreads('Drift: threads, at 250,000', { scene, count: 250_000 }, 8);
await harness.finish();
