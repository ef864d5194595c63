// The liquid heart: its solver against JavaScript, on more threads and at more particles; and what
// a frame costs.
import { emptyCanvas } from './floors.js';
import { backlit, finish, measure, measureStep, median, printTable, withPage } from './harness.js';

const scene = 'liquid-heart';
/** The pour is over by then. */
const FULL_SECONDS = 5;

async function wasmStepMs(count, threads = 1) {
  const stats = await measureStep({ scene, count, threads, beat: 0, sway: 0 }, FULL_SECONDS);
  if (stats.threads !== threads || stats.details.particles !== count) {
    throw new Error(`measured the wrong thing: ${JSON.stringify(stats)}`);
  }
  return stats.stepMs;
}

/** The median of three runs, after one that warms the compiler up. */
function javaScriptStepMs(count, method, steps) {
  return withPage({ isolated: true }, (page) => {
    return page.evaluate(
      async ([count, method, steps]) => {
        const { createLiquid } = await import('/tests/bench/liquid-heart.baseline.js');
        const liquid = createLiquid(count, method);
        const runs = Array.from({ length: 4 }, () => {
          const start = performance.now();
          for (let step = 0; step < steps; step++) liquid.step();
          return (performance.now() - start) / steps;
        });
        // A heart that is 70% full has its centre of mass near 0.03.
        if (!(Math.abs(liquid.height() - 0.03) < 0.1)) throw new Error('the baseline is no liquid');
        return runs.slice(1);
      },
      [count, method, steps],
    );
  }).then(median);
}

const alone = await wasmStepMs(20_000);
const solvers = [
  ['wasm, one thread', alone, ''],
  ['the same solver in JavaScript', await javaScriptStepMs(20_000, 'gather', 80), '4 or more'],
  ['JavaScript that meets each pair once', await javaScriptStepMs(20_000, 'scatter', 80), ''],
  ['JavaScript over all pairs', await javaScriptStepMs(20_000, 'all pairs', 2), ''],
];
printTable(
  'Liquid heart: one step at 20,000 particles',
  ['Solver', 'ms', 'Times the wasm', 'Target'],
  solvers.map(([name, ms, target]) => [name, ms, ms / alone, target]),
);

const paired = await wasmStepMs(20_000, 2);
const [few, many] = [await wasmStepMs(5000), await wasmStepMs(50_000)];
printTable(
  'Liquid heart: scaling, with nothing drawing',
  ['Measure', 'ms a step', 'Against', 'Ratio', 'Target'],
  [
    ['One thread against two, 20,000 particles', alone, paired, alone / paired, '1.6 or more'],
    ['50,000 particles against 5,000', many, few, many / few, '13 or less'],
  ],
);

const floor = await measure(emptyCanvas);
const frames = [];
for (const finish of ['liquid', 'glow']) {
  const { fps, pageMs, totalMs } = await measure(backlit({ scene, finish, time: FULL_SECONDS }));
  frames.push([finish, fps, pageMs, totalMs, totalMs / floor.totalMs]);
}
printTable(
  'Liquid heart: a frame at 1280x720, on a software GPU',
  ['Finish', 'fps', 'Page thread ms', 'All processes ms', 'Times an empty canvas (target 10)'],
  frames,
);
await finish();
