// What keeping text readable costs: a frame, and the page's thread when a large page changes.
import { scenes } from '../../tools/catalog.ts';
import { backlit, finish, measurePage, median, printTable, withPage } from './harness.js';

const WINDOW = { warmUpMs: 500, measureMs: 1500 };
const HERO = `<div style="width:640px;margin:240px auto;color:white;font:18px sans-serif;text-align:center">
  <h1 style="font-size:60px;margin:0">A headline of two lines, in white letters</h1>
  <p>And a sentence under it, which is long enough to fill the width of the column.</p></div>`;

const frames = [];
for (const { name: scene } of scenes) {
  await withPage(backlit({ scene, time: 10 }), async (page) => {
    await page.$eval('#host', (host, html) => host.insertAdjacentHTML('afterbegin', html), HERO);
    const costs = [];
    for (const keepReadable of ['none', 'auto']) {
      await page.evaluate((keepReadable) => background.set({ keepReadable }), keepReadable);
      costs.push((await measurePage(page, undefined, WINDOW)).totalMs);
    }
    frames.push([scene, ...costs, 100 * (costs[1] / costs[0] - 1)]);
  });
}
printTable('Total CPU ms a frame, behind a hero', ['Scene', 'Off', 'On', '% more'], frames);

/** Runs in the page: times each of the library's timers and observers. */
async function onLargePage() {
  const tasks = [];
  const timed =
    (action) =>
    (...given) => {
      const start = performance.now();
      action(...given);
      tasks.push(performance.now() - start);
    };
  const wait = setTimeout.bind(window);
  const quiet = async () => {
    for (let seen = -1; seen < (seen = tasks.length);) await new Promise((go) => wait(go, 800));
  };
  window.setTimeout = (action, ms) => wait(timed(action), ms);
  window.MutationObserver = class extends MutationObserver {
    constructor(action) {
      super(timed(action));
    }
  };
  const paragraph = '<p>Some words, <b>some bold ones</b>, <a href="#">a link</a> and more.</p>';
  document.body.innerHTML = `<article style="width:600px;margin:auto">${paragraph.repeat(1000)}</article>`;
  const article = document.querySelector('article');
  await Backlit.mount('body', { scene: 'constellation', paused: true }).ready;

  const changes = {
    'An edit': (at) => (article.children[at].firstChild.data += '!'),
    'A new paragraph': (at) => article.children[at].insertAdjacentHTML('afterend', paragraph),
    'A new colour on a link': (at) => (article.querySelectorAll('a')[at].style.color = '#a20'),
    'A class on the body': () => document.body.classList.toggle('other'),
    'A scroll': (at) => scrollTo(0, at * 9),
  };
  const results = {};
  for (const [name, change] of Object.entries(changes)) {
    results[name] = [];
    for (const at of [100, 400, 700]) {
      await quiet();
      tasks.length = 0;
      change(at);
      // The layout is the page's own cost.
      void document.body.offsetHeight;
      await quiet();
      results[name].push([tasks.reduce((sum, ms) => sum + ms, 0), Math.max(0, ...tasks)]);
    }
  }
  return results;
}

const large = { scripts: ['/dist/backlit.js'], isolated: true };
const changes = await withPage(large, (page) => page.evaluate(onLargePage));
printTable(
  "The page's thread, in ms, with 5,000 text nodes",
  ['Change', 'In all', 'Longest task'],
  Object.entries(changes).map(([name, runs]) => [
    name,
    ...[0, 1].map((at) => median(runs.map((run) => run[at]))),
  ]),
);
await finish();
