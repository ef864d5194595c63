// Counts what a page holds on to, after collecting its garbage.
import { until } from './until.js';

export async function census(page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const { usedSize: heap } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return { nodes, listeners, heap, workers: page.workers().length };
}

/** Waits until the page holds no more than it did. Chromium frees a worker's objects a little late. */
export async function levelsOff(page, before, heapSlack = 500_000) {
  let now;
  await until(
    async () => {
      now = await census(page);
      const counts = ['nodes', 'listeners', 'workers'].every((key) => now[key] <= before[key]);
      return counts && now.heap < before.heap + heapSlack;
    },
    { toString: () => `${JSON.stringify(now)} to fall to ${JSON.stringify(before)}` },
    15000,
  );
}
