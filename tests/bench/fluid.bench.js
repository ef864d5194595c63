// The fluid: a frame against webgl-fluid-enhanced, and against itself as a still; and its solver
// against JavaScript, on two threads and at ten times the cells.
import * as harness from './harness.js';

const { backlit, measurePage, measureStep, median, printTable, withPage } = harness;
const scene = 'fluid';
/** The least `scale`, which has over ten times the default's cells. */
const FINEST = 0.25;

/** At its defaults. Each frame is waited for, or it would count those that are only queued. */
const fluidEnhanced = {
  async start() {
    const { default: Fluid } = await import('/node_modules/webgl-fluid-enhanced/dist/index.es.js');
    const request = window.requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        draw(time);
        const gl = document.querySelector('canvas').getContext('webgl2');
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        frames++;
      });
    window.countFrames = () => frames;
    const box = document.querySelector('#host').appendChild(document.createElement('div'));
    box.style.height = '100%';
    new Fluid(box).start();
  },
};

const WINDOW = { warmUpMs: 3000, measureMs: 8000 };
const measureLong = (contender) =>
  withPage(contender, (page) => measurePage(page, undefined, WINDOW));
const peer = await measureLong(fluidEnhanced);
const ours = await measureLong(backlit({ scene }));
printTable(
  'Fluid: a frame at 1280x720',
  ['', 'fps', 'Page thread, ms', 'All processes, ms', 'Against the peer'],
  Object.entries({ 'webgl-fluid-enhanced': peer, Fluid: ours }).map(([name, measured]) => {
    return [name, measured.fps, measured.pageMs, measured.totalMs, measured.totalMs / peer.totalMs];
  }),
);

const losses = [];
for (const quality of [1, 0.25]) {
  losses.push([quality, await harness.likenessToSnapshot({ scene, quality, time: 1 })]);
}
printTable('Fluid: in motion, against its snapshot', ['Quality', 'dB'], losses);

async function measureSolver(scale, threads) {
  const stats = await measureStep({ scene, scale, threads, quality: 0.1, maxPixelRatio: 0.25 }, 6);
  if (stats.threads !== threads) throw new Error(`measured ${stats.threads} threads`);
  return { ...stats, cells: stats.details.columns * stats.details.rows };
}

/** The median of three runs, after one that warms the compiler up. */
function javaScriptStepMs({ details, cells }) {
  return withPage({ isolated: true }, (page) => {
    return page.evaluate(
      async ([{ columns, rows }, steps]) => {
        const { createWater } = await import('/tests/bench/fluid.baseline.js');
        const water = createWater(columns, rows);
        const runs = Array.from({ length: 4 }, () => {
          const start = performance.now();
          for (let step = 0; step < steps; step++) water.step();
          return (performance.now() - start) / steps;
        });
        if (!(water.leak() < 1e-3)) throw new Error('the baseline is not incompressible');
        return runs.slice(1);
      },
      [details, Math.ceil(2e6 / cells)],
    );
  }).then(median);
}

const usual = await measureSolver(1, 1);
const fine = await measureSolver(FINEST, 1);
const paired = await measureSolver(FINEST, 2);
const ratios = [
  [`JavaScript to wasm, ${usual.cells} cells`, await javaScriptStepMs(usual), usual.stepMs],
  [`JavaScript to wasm, ${fine.cells} cells`, await javaScriptStepMs(fine), fine.stepMs],
  [`One thread to two, ${fine.cells} cells`, fine.stepMs, paired.stepMs],
  ['Cells', fine.cells, usual.cells],
  ['Their time', fine.stepMs, usual.stepMs],
  ['Their memory, MB', fine.memory / 1e6, usual.memory / 1e6],
];
printTable(
  'Fluid: milliseconds a step, with nothing drawing',
  ['Measure', 'First', 'Second', 'Ratio'],
  ratios.map(([name, first, second]) => [name, first, second, first / second]),
);
await harness.finish();
