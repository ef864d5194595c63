// The gradient, the aurora and the rays: a frame against Paper Shaders in the same four colours, a
// second against an empty canvas, and the coarse canvas against a full-resolution snapshot.
import { gap, Picture } from '../support/picture.js';
import { emptyCanvas } from './floors.js';
import { backlit, finish, measurePage, printTable, withPage } from './harness.js';
import { paperShader } from './peers.js';

const colors = ['#3a2fd6', '#1fb6f2', '#dc3f9c', '#ffa33a'];
const PEERS = {
  gradient: paperShader('meshGradient', { colors, distortion: 0.8, swirl: 0.1 }),
  aurora: undefined,
  rays: paperShader('godRays', {
    colors,
    colorBack: '#05070f',
    colorBloom: colors[0],
    offsetY: -0.55,
    density: 0.3,
    spotty: 0.3,
    midIntensity: 0.4,
    midSize: 0.2,
    intensity: 0.8,
    bloom: 0.4,
  }),
};
const WINDOW = { warmUpMs: 1500, measureMs: 3000 };
/** Long enough for several of a peer's frames. */
const PEER_WINDOW = { warmUpMs: 1500, measureMs: 6000 };

async function measure(contender, times = WINDOW) {
  const { fps, totalMs } = await withPage(contender, (page) => measurePage(page, undefined, times));
  return { fps, totalMs, cores: (fps * totalMs) / 1000 };
}

/** PSNR of the worst channel. A scene that is barely moving has its usual coarse canvas. */
function decibels(scene, seed) {
  const options = { scene, seed, speed: 1e-6, maxFps: 5, controls: false };
  return withPage(backlit(options), async (page) => {
    while ((await page.evaluate(() => window.countFrames())) < 4) await page.waitForTimeout(100);
    const coarse = new Picture(await page.screenshot());
    const bytes = await page.evaluate(async () => (await background.snapshot()).bytes());
    const fine = new Picture(Buffer.from(bytes));
    return 10 * Math.log10(255 ** 2 / coarse.mean((pixel, x, y) => gap(pixel, fine.at(x, y)) ** 2));
  });
}

const floor = await measure(emptyCanvas);
const rows = [['An empty canvas', floor.totalMs, '', '', floor.fps, floor.cores, 1, '']];
for (const [scene, peer] of Object.entries(PEERS)) {
  const { totalMs } = await measure(backlit({ scene, colors }));
  const peerMs = peer && (await measure(peer, PEER_WINDOW)).totalMs;
  const { fps, cores } = await measure(backlit({ scene, quality: 'auto' }));
  const likeness = Math.min(await decibels(scene, 1), await decibels(scene, 2));
  rows.push([scene, totalMs, peerMs, peerMs / totalMs, fps, cores, cores / floor.cores, likeness]);
}
printTable(
  'Shader scenes at 1280x720, in all processes',
  [
    '',
    'ms a frame at quality 1',
    "Paper's",
    'Times less',
    'fps at the defaults',
    'Cores',
    'Times the empty canvas',
    'dB from its snapshot',
  ],
  rows,
);
await finish();
