// Anodize against Vanta's FOG and Paper's simplex noise, and against itself at full resolution.
import { emptyCanvas } from './floors.js';
import * as harness from './harness.js';
import { paperShader, vanta } from './peers.js';

const { backlit, measure, printTable } = harness;

const paperSimplexNoise = paperShader('simplexNoise', {
  colors: ['#4449cf', '#ffd1e0', '#f94446', '#ffd36b', '#ffffff'],
  stepsPerColor: 2,
  softness: 1,
  scale: 0.6,
  fit: 0,
});

const contenders = {
  'Empty canvas': emptyCanvas,
  'Vanta FOG': vanta('fog'),
  'Paper simplex noise': paperSimplexNoise,
  Anodize: backlit({ scene: 'anodize', time: 10 }),
  'Anodize through "404"': backlit({ scene: 'anodize', time: 10, text: '404' }),
};
const results = {};
for (const [name, contender] of Object.entries(contenders))
  results[name] = await measure(contender);
const bestPeer = Math.min(results['Vanta FOG'].totalMs, results['Paper simplex noise'].totalMs);
printTable(
  'Anodize at 1280x720',
  ['', 'fps', 'Page thread, ms', 'All processes, ms', 'Against the better peer'],
  Object.entries(results).map(([name, { fps, pageMs, totalMs }]) => {
    return [name, fps, pageMs, totalMs, totalMs / bestPeer];
  }),
);

const losses = [];
for (const seed of [1, 2, 3]) {
  losses.push([seed, await harness.likenessToSnapshot({ scene: 'anodize', seed, time: 12 })]);
}
printTable('In motion, against its snapshot', ['Seed', 'dB'], losses);
await harness.finish();
