// Memory over 100,000 frames of each scene, in a tiny box, with a pointer that never rests.
import { scenes } from '../../tools/catalog.ts';
import { manualFrames } from '../support/manual-frames.js';
import { backlit, finish, printTable, withPage } from './harness.js';

const FRAMES = 100_000;
const WARM_UP_FRAMES = 5000;
const LIMIT_MS = 150_000;

/** The GPU is left out: draw calls do nothing, while all the C++ and JavaScript around them run. */
async function play([frames, limitMs]) {
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    WebGL2RenderingContext.prototype[name] = () => {};
  }
  const end = performance.now() + limitMs;
  for (let frame = 0; frame < frames && performance.now() < end; frame += 50) {
    const place = { clientX: 48 + 40 * Math.sin(frame), clientY: 32, pointerType: 'mouse' };
    dispatchEvent(new PointerEvent(frame % 500 ? 'pointermove' : 'pointerdown', place));
    tick(1000 / 60, 50);
    await scheduler.yield();
  }
}

const rows = [];
for (const { name: scene } of scenes) {
  const count = scene === 'liquid-heart' ? 500 : undefined;
  const { start, argument, ...settings } = backlit(
    { scene, count, worker: false },
    { size: [96, 64] },
  );
  await withPage(settings, async (page) => {
    await page.evaluate(manualFrames);
    await page.evaluate(start, argument);
    const session = await page.context().newCDPSession(page);
    async function after(frames) {
      await page.evaluate(play, [frames, LIMIT_MS]);
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize } = await session.send('Runtime.getHeapUsage');
      return { ...(await page.evaluate(() => background.stats())), usedSize };
    }
    const [early, late] = [await after(WARM_UP_FRAMES), await after(FRAMES)];
    const megabytes = [early.memory, late.memory, early.usedSize, late.usedSize].map(
      (bytes) => bytes / 1e6,
    );
    rows.push([scene, `${late.frames - early.frames}`, ...megabytes]);
  });
}
printTable(
  'Soak',
  ['Scene', 'Frames', 'wasm MB before', 'wasm MB after', 'JS heap MB before', 'JS heap MB after'],
  rows,
);
await finish();
