// Every scene, with one thing at a time changed from the default: the way in, the way of running,
// the box, the count and what is in front. The default is a script tag, a worker, 1280x720 and
// quality 1. Arguments name the variants to run beside it.
import { scenes } from '../../tools/catalog.ts';
import { gzippedSize } from '../support/size.js';
import { emptyCanvas } from './floors.js';
import { circlePointer, finish, measure, measurePage, printTable, visit } from './harness.js';
import { markup } from './ways-in.js';

const WINDOW = { warmUpMs: 500, measureMs: 1200 };
const VARIANTS = {
  default: {},
  npm: { way: 'npm' },
  element: { way: 'element' },
  React: { way: 'React' },
  'page thread': { options: { worker: false } },
  pthreads: { isolated: true, options: { threads: 2 } },
  '390x844 at 3': { size: [390, 844], ratio: 3 },
  '1920x80': { size: [1920, 80] },
  '3840x2160': { size: [3840, 2160] },
  'count x10': { crowd: true },
  palette: { options: { colors: '#7a5c3e, #2f6f4f, #c9b458, #883355, #446688' } },
  masked: { options: { text: 'Backlit' } },
  article: { article: true },
  transition: { act: () => background.set({ colors: 'teal, gold' }, { duration: 9000 }) },
};
const ARTICLE = `<article style="color:white;max-width:640px;margin:auto;font:18px/1.6 serif">
  ${'<p>Some words, <b>some bold ones</b>, and enough others to fill a line or two.</p>'.repeat(800)}
  </article>`;
const wanted = process.argv.slice(2);

/** Runs in the page. Each is timed until its result has been drawn. */
async function timeCalls() {
  async function time(call) {
    const start = performance.now();
    await call();
    return performance.now() - start;
  }
  const host = document.querySelector('#host');
  const layout = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return [
    await time(() => (background.set({ background: '#101018' }), background.stats())),
    await time(() => ((host.style.right = '40px'), layout().then(background.stats))),
    await time(() => background.snapshot()),
    await time(() => background.destroy()),
  ];
}

/** Ten times the particles, or else what has that effect. */
function crowdOf(scene, { stars, particles }) {
  const others = {
    lattice: { stages: 'TTTTTTT', primitive: 'hexahedron' },
    'led-matrix': { pitch: 4 },
    'liquid-heart': { count: 40_000 },
    waves: { lines: 400 },
  };
  return others[scene] ?? ((stars ?? particles) && { count: 10 * (stars ?? particles) });
}

const floor = await measure(emptyCanvas);
printTable(
  'The floor: an empty canvas',
  ['fps', 'Page ms', 'Total ms'],
  [[floor.fps, floor.pageMs, floor.totalMs]],
);

for (const { name: scene, threads } of scenes) {
  const rows = [];
  let defaults;
  for (const [label, variant] of Object.entries(VARIANTS)) {
    const { way = 'script tag', crowd, article, act, options: extra, ...settings } = variant;
    if (wanted.length && label !== 'default' && !wanted.includes(label)) continue;
    if ((settings.isolated && !threads) || (crowd && !crowdOf(scene, defaults))) continue;
    const options = {
      scene,
      seed: 'bench',
      quality: 1,
      ...extra,
      ...(crowd && crowdOf(scene, defaults)),
    };
    const query = encodeURIComponent(JSON.stringify(options));
    const html = markup(way, options) + (article ? ARTICLE : '');
    await visit({ html, query, ...settings }, async (page, requests) => {
      const firstMs = await page.evaluate(async () => {
        while (!window.background) await new Promise((resolve) => setTimeout(resolve));
        await background.ready;
        window.countFrames = async () => (await background.stats()).frames;
        return performance.now();
      });
      const bytes = [...new Set(requests)].filter((path) => path.includes('.')).map(gzippedSize);
      if (act) await page.evaluate(act);
      const steady = await measurePage(page, undefined, WINDOW);
      const moving = await measurePage(page, circlePointer, { ...WINDOW, warmUpMs: 0 });
      const { memory, details } = await page.evaluate(() => background.stats());
      defaults ??= details;
      rows.push([
        label,
        firstMs,
        steady.fps,
        steady.pageMs,
        steady.totalMs,
        moving.pageMs,
        moving.totalMs,
        ...(await page.evaluate(timeCalls)),
        memory / 1e6,
        bytes.reduce((sum, size) => sum + size) / 1000,
      ]);
    });
  }
  const frame = ['fps', 'Page ms', 'Total ms', 'Pointer: page ms', 'Pointer: total ms'];
  const calls = ['set ms', 'Resize ms', 'Snapshot ms', 'Destroy ms'];
  printTable(scene, ['Variant', 'First frame ms', ...frame, ...calls, 'wasm MB', 'KB'], rows);
}
await finish();
