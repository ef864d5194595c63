// The gradient, the aurora and the rays: a frame against Paper Shaders in the same four colours, a
// second against an empty canvas, and the coarse canvas against a full-resolution snapshot.
import { emptyCanvas } from './floors.js';
import {
  backlit,
  finish,
  likenessToSnapshot,
  measurePage,
  printTable,
  withPage,
} from './harness.js';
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

function measure(contender, times = WINDOW) {
  return withPage(contender, (page) => measurePage(page, undefined, times));
}

const floor = await measure(emptyCanvas);
const rows = [['An empty canvas', floor.totalMs, '', '', floor.fps, floor.cores, 1, '']];
for (const [scene, peer] of Object.entries(PEERS)) {
  const { totalMs } = await measure(backlit({ scene, colors }));
  const peerMs = peer && (await measure(peer, PEER_WINDOW)).totalMs;
  const { fps, cores } = await measure(backlit({ scene, quality: 'auto' }));
  const decibels = (seed) => likenessToSnapshot({ scene, seed });
  const likeness = Math.min(await decibels(1), await decibels(2));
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
