// The constellation beside its peers, at 1280x720 with the same points and links.
import { stepInJavaScript } from './constellation-baseline.js';
import {
  backlit,
  compareThreads,
  finish,
  measureLinked,
  measureStep,
  printTable,
  withPage,
} from './harness.js';
import { linkDistance, particlesJs, tsParticles, vantaNet } from './peers.js';

const LINKS_PER_STAR = 2.5;
/** The scene's cylinder for that box. */
const CYLINDER = { radius: 717, halfHeight: 461 };
const scene = 'constellation';

const frames = [];
for (const count of [300, 3000, 10000]) {
  const distance = linkDistance(count, LINKS_PER_STAR);
  const ours = await measureLinked(backlit({ scene, count, links: LINKS_PER_STAR }));
  const peers = {
    'particles.js': await measureLinked(particlesJs(count, distance)),
    tsParticles: await measureLinked(tsParticles(count, distance)),
    ...(count <= 3000 && { 'Vanta NET': await measureLinked(vantaNet(count, LINKS_PER_STAR)) }),
  };
  for (const [name, { links, pageMs, totalMs, fps }] of Object.entries({
    Backlit: ours,
    ...peers,
  })) {
    frames.push([
      `${count}`,
      name,
      `${links}`,
      pageMs,
      totalMs,
      fps,
      pageMs / ours.pageMs,
      ours.fps / fps,
    ]);
  }
}
printTable(
  'Constellation: frames',
  [
    'Points',
    'Library',
    'Links',
    'Page ms',
    'Total ms',
    'fps',
    'Page ms, times ours',
    'Our fps, times its',
  ],
  frames,
);

const steps = [];
for (const count of [5000, 50000]) {
  const ours = await measureStep({ scene, count }, 4);
  const job = { count, ...CYLINDER, linksPerStar: 2, steps: 240 };
  const theirs = await withPage({ isolated: true }, (page) => page.evaluate(stepInJavaScript, job));
  const links = `${ours.details.links} and ${theirs.links}`;
  steps.push([`${count}`, links, ours.stepMs, theirs.stepMs, theirs.stepMs / ours.stepMs]);
}
printTable(
  'Constellation: one step',
  ['Stars', 'Links', 'Backlit ms', 'JavaScript ms', 'Ratio'],
  steps,
);

await compareThreads('Constellation: threads, at 100,000', { scene, count: 100_000 }, 4);
await finish();
