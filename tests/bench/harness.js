// Measures pages in Chromium, over the DevTools protocol. Ours and a peer take turns in one browser.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../tools/browser/chromium.ts';
import { ISOLATED, serve } from '../../tools/browser/server.ts';
import { gap, Picture } from '../support/picture.js';
import { gzippedSize } from '../support/size.js';
import { slowRoutes } from './slow-link.js';

const WINDOW = { warmUpMs: 1200, measureMs: 2500 };
const PAGE =
  '<!doctype html><body style="margin:0"><div id="host" style="position:fixed;inset:0"></div>';

export const browser = await launchChromium();
const server = await serve({ routes: { '/': PAGE } });
const isolatedServer = await serve({ routes: { '/': PAGE }, headers: ISOLATED });
const browserSession = await browser.newBrowserCDPSession();

/** Call once, at the end of a benchmark file. */
export async function finish() {
  await browser.close();
  server.close();
  isolatedServer.close();
}

/**
 * A contender is `{ scripts, start, argument, size, ratio, isolated }`. `scripts` are URLs of classic
 * scripts under the project's root. `start(argument)` runs in the page, draws into `#host`, and sets
 * `window.countFrames` to a function that gives the frames drawn so far.
 *
 * Opens one, hands the page to `use`, and closes it.
 */
export async function withPage(contender, use) {
  const { scripts = [], start, argument, size = [1280, 720], ratio = 1, isolated } = contender;
  const viewport = { width: size[0], height: size[1] };
  const page = await browser.newPage({ viewport, deviceScaleFactor: ratio });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(contender.url ?? (isolated ? isolatedServer : server).origin);
  for (const url of scripts) await page.addScriptTag({ url });
  if (start) await page.evaluate(start, argument);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Loads a page of its own, with `html` in the host, from an empty cache. `use` also gets the requests. */
export async function visit({ html, query = '', network, isolated, ...contender }, use) {
  const routes = Object.assign(network ? slowRoutes(network) : {}, {
    '/': PAGE.replace('</div>', `${html}</div>`),
  });
  const own = await serve({ routes, headers: isolated ? ISOLATED : {} });
  const url = `${own.origin}/?${query}`;
  return withPage({ ...contender, url }, (page) => use(page, own.requests)).finally(own.close);
}

/** Backlit by script tag, at fixed full quality, as `window.background`. */
export function backlit(options, settings = {}) {
  return {
    scripts: ['/dist/backlit.js'],
    argument: { seed: 'bench', quality: 1, ...options },
    async start(options) {
      window.background = Backlit.mount('#host', options);
      window.countFrames = async () => (await background.stats()).frames;
      await background.ready;
    },
    countLinks: async () => (await background.stats()).details.links,
    ...settings,
  };
}

/**
 * Busy cores, frames a second, and CPU milliseconds a frame: `pageMs` on the page's thread, and `totalMs` over
 * all processes, the software GPU included. `during(page, ms)` may act while the clock runs.
 */
export async function measurePage(page, during = (_, ms) => sleep(ms), times = WINDOW) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function clocks() {
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await browserSession.send('SystemInfo.getProcessInfo');
    const pageSeconds = metrics.find(({ name }) => name === 'ThreadTime').value;
    return { pageSeconds, processes: new Map(processInfo.map((one) => [one.id, one.cpuTime])) };
  }
  const count = () => page.evaluate(async () => [await window.countFrames(), performance.now()]);

  await sleep(times.warmUpMs);
  const [firstFrame, startMs] = await count();
  const before = await clocks();
  await during(page, times.measureMs);
  const after = await clocks();
  const [lastFrame, endMs] = await count();

  const frames = lastFrame - firstFrame;
  let totalSeconds = 0;
  for (const [id, seconds] of after.processes) {
    totalSeconds += seconds - (before.processes.get(id) ?? seconds);
  }
  return {
    cores: (1000 * totalSeconds) / (endMs - startMs),
    fps: (1000 * frames) / (endMs - startMs),
    pageMs: (1000 * (after.pageSeconds - before.pageSeconds)) / frames,
    totalMs: (1000 * totalSeconds) / frames,
  };
}

export function median(values) {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

/** Of three windows in a row, the one whose CPU a frame is in the middle. */
export async function measureSteady(page, during) {
  const windows = [await measurePage(page, during)];
  while (windows.length < 3)
    windows.push(await measurePage(page, during, { ...WINDOW, warmUpMs: 0 }));
  return windows.sort((first, second) => first.totalMs - second.totalMs)[1];
}

export function measure(contender) {
  return withPage(contender, measureSteady);
}

/** The same, with the `links` that the contender's `countLinks` finds in the page afterwards. */
export function measureLinked(contender) {
  return withPage(contender, async (page) => {
    const measured = await measureSteady(page);
    return { ...measured, links: await page.evaluate(contender.countLinks) };
  });
}

/** Milliseconds a simulation step, with nothing drawing: a paused scene replays to `time`. */
export function measureStep(options, time) {
  const contender = backlit({ threads: 1, ...options, paused: true, time: 0 });
  // Isolated pages have the precise clock, as well as threads.
  return withPage({ ...contender, isolated: true }, async (page) => {
    const runs = await page.evaluate(async (time) => {
      const runs = [];
      for (const until of [time, 2 * time, 3 * time]) {
        background.set({ time: until });
        await background.snapshot({ width: 1, height: 1 });
        runs.push(await background.stats());
      }
      return runs;
    }, time);
    return { ...runs.at(-1), stepMs: median(runs.map(({ stepMs }) => stepMs)) };
  });
}

/** Prints a step's time on one thread and on two. */
export async function compareThreads(title, options, time) {
  const stepMs = async (threads) => (await measureStep({ ...options, threads }, time)).stepMs;
  const turns = [];
  while (turns.length < 3) turns.push([await stepMs(1), await stepMs(2)]);
  const [one, two] = [0, 1].map((column) => median(turns.map((turn) => turn[column])));
  printTable(title, ['One thread ms', 'Two threads ms', 'Ratio'], [[one, two, one / two]]);
}

/**
 * PSNR of the worst channel, in dB, between the screen and a snapshot, which is at full resolution.
 * A scene that is barely moving has its usual coarse canvas.
 */
export function likenessToSnapshot(options) {
  const creeping = { ...options, speed: 1e-6, maxFps: 5, controls: false };
  return withPage(backlit(creeping), async (page) => {
    while ((await page.evaluate(() => window.countFrames())) < 6) await sleep(100);
    const coarse = new Picture(await page.screenshot());
    const bytes = await page.evaluate(async () => (await background.snapshot()).bytes());
    const fine = new Picture(Buffer.from(bytes));
    return 10 * Math.log10(255 ** 2 / coarse.mean((pixel, x, y) => gap(pixel, fine.at(x, y)) ** 2));
  });
}

/** Moves the pointer round the page for this long. */
export async function circlePointer(page, ms) {
  const { width, height } = page.viewportSize();
  for (const end = Date.now() + ms; Date.now() < end; await sleep(30)) {
    const turn = Date.now() / 500;
    await page.mouse.move(
      width * (0.5 + 0.4 * Math.cos(turn)),
      height * (0.5 + 0.4 * Math.sin(turn)),
    );
  }
}

/** Gzipped bytes of all that a page downloads from dist/ to show these options. */
export async function measureDownload(options) {
  server.requests.length = 0;
  await withPage(backlit(options), () => {});
  const paths = [...new Set(server.requests)].filter((path) => path.startsWith('/dist/'));
  return paths.reduce((sum, path) => sum + gzippedSize(path), 0);
}

/** Prints rows of cells as a Markdown table. Numbers keep three significant digits. */
export function printTable(title, headings, rows) {
  const text = (cell) => (Number.isFinite(cell) ? Number(cell.toPrecision(3)) : cell || '');
  const line = (cells) => `| ${cells.map(text).join(' | ')} |`;
  console.log(`\n### ${title}\n`);
  console.log([headings, headings.map(() => '---'), ...rows].map(line).join('\n'));
}
