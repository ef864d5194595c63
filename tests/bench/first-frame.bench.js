// The time to each scene's first frame, against Vanta's.
import { scenes } from '../../tools/catalog.ts';
import { emptyWorker } from './floors.js';
import { finish, median, printTable, visit } from './harness.js';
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

await finish();
