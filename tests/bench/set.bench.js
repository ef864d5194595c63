// What the page's thread spends on a `set()` that comes on every frame, and on a transition's frame.
import { backlit, finish, median, printTable, withPage } from './harness.js';

const HERO = '<h1 style="color:white;margin:60px">A headline</h1>';

/** Runs in the page. Each time is of a frame callback and the microtasks that it sets off. */
async function timeFrames(kind) {
  const FRAMES = 120;
  const hue = (frame) => `hsl(${frame} 70% 60%)`;
  const changes = {
    'A number': (frame) => ({ speed: 1 + frame / FRAMES }),
    'A colour': (frame) => ({ color: hue(frame) }),
    'The background': (frame) => ({ background: `hsl(${frame} 70% 10%)` }),
    'Three colors': (frame) => ({ colors: [hue(frame), hue(frame + 40), hue(frame + 80)] }),
  }[kind];
  const times = [];
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    let start;
    request((now) => {
      start = performance.now();
      callback(now);
    });
    return request(() => times.push(performance.now() - start));
  };
  if (!changes) background.set({ color: 'teal', speed: 2 }, { duration: 60_000 });
  for (let frame = 0; times.length < FRAMES; frame++) {
    if (changes) requestAnimationFrame(() => background.set(changes(frame)));
    await new Promise(request);
  }
  return times;
}

const rows = [];
for (const kind of ['A number', 'A colour', 'The background', 'Three colors', 'A transition']) {
  const row = [kind];
  for (const scene of ['constellation', 'anodize']) {
    // Isolated pages have the precise clock.
    const contender = backlit(
      { scene, threads: 1, maxFps: 10 },
      { isolated: true, size: [320, 180] },
    );
    const times = await withPage(contender, async (page) => {
      await page.$eval('#host', (host, html) => host.insertAdjacentHTML('afterbegin', html), HERO);
      await page.evaluate(() => background.stats());
      return page.evaluate(timeFrames, kind);
    });
    row.push(median(times));
  }
  rows.push(row);
}
printTable(
  "The page's thread, median ms a call, with a change on every frame",
  ['Change', 'constellation', 'anodize'],
  rows,
);
await finish();
