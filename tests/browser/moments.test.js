// A stage that stops keeps its picture, and its link gives that picture or says that it will not.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { findBrowsers } from '../../tools/browser/find.ts';
import { serve } from '../../tools/browser/server.ts';
import { exposeStage, linkTo, openGallery, STILL } from '../support/gallery.js';
import { fieldsOf } from '../support/links.js';
import { until } from '../support/page.js';
import { gap, Picture } from '../support/picture.js';
import { siteFolder } from '../support/site.js';

const SIZE = [800, 520];
const PLAYING = { scene: 'constellation', seed: 'b', interactive: false, starSize: 5, spin: 20 };

const warningOf = (page) => page.locator('.share [role=status]').textContent();
const warns = (page, pattern) => until(async () => pattern.test(await warningOf(page)), pattern);
const playsUntil = (page, time) => until(async () => (await page.stats()).time > time, 'play');

/** Copies the link, which has no warning, and opens it afresh. Returns the link. */
async function assertLinkGivesPicture(page) {
  await warns(page, /^$/);
  const shown = await page.snapshot();
  const link = new URL(await page.copyLink()).hash;
  await page.visit(`${link}&`);
  assert.equal((await page.snapshot()).shareChanged(shown), 0);
  return link;
}

/** Runs in the gallery's page. */
async function postStage() {
  while (!window.background) await new Promise((resolve) => setTimeout(resolve, 20));
  const png = await background.snapshot({ width: 440, height: 220 });
  const bytes = [...new Uint8Array(await png.arrayBuffer())];
  const body = JSON.stringify({ ...(await background.stats()), bytes });
  await fetch('/stage', { method: 'POST', body });
}

/** The gallery is in a frame, so that its stage has the same size whatever the window's is. */
async function openInWebKit(t, link) {
  const html = readFileSync(join(siteFolder, 'index.html'), 'utf8');
  const server = await serve({
    folder: siteFolder,
    routes: {
      '/frame': `<iframe src="/${link}" width="${SIZE[0]}" height="${SIZE[1]}" scrolling="no"></iframe>`,
      '/': html.replace('<script', '<script src="/probe.js"></script><script'),
      '/probe.js': (_, response) => response.end(`(${exposeStage})(); (${postStage})()`),
    },
  });
  const posted = new Promise((resolve) => {
    server.routes['/stage'] = (request, response) =>
      resolve(json(request).finally(() => response.end()));
  });
  const [xvfb, webkit] = findBrowsers('xvfb', 'webkit');
  const home = mkdtempSync(join(tmpdir(), 'backlit-browser-'));
  const browser = spawn(xvfb, ['--auto-servernum', webkit, `${server.origin}/frame`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home },
  });
  t.after(async () => {
    process.kill(-browser.pid);
    await once(browser, 'exit');
    server.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  return posted;
}

test('moments', { timeout: 400_000 }, async (t) => {
  const page = await openGallery(t, linkTo(PLAYING), { size: SIZE });

  await t.test('a paused link gives the same picture here and in WebKit', async (t) => {
    await playsUntil(page, 0.3);
    await page.press('Pause');
    const link = await assertLinkGivesPicture(page);
    const time = Number(fieldsOf(link).time);
    assert.ok(time > 0.3);

    const theirs = await openInWebKit(t, link);
    const ours = await page.stats();
    assert.deepEqual([theirs.hash, theirs.time], [ours.hash, time]);
    const picture = new Picture(Buffer.from(theirs.bytes));
    const wrong = async () => {
      return picture.shareChanged(await page.snapshot({ width: 440, height: 220 }), {}, 24);
    };
    assert.ok((await wrong()) < 0.002, `${await wrong()}`);
    await page.set({ time: time + 0.2 });
    assert.ok((await wrong()) > 0.02, 'a moment later would pass too');
  });

  await t.test('after Time is reset, the stage shows what the link gives', async () => {
    await page.visit(linkTo(PLAYING));
    await playsUntil(page, 0.2);
    await page.press('Pause');
    await page.press('Reset Time');
    assert.equal(fieldsOf(await assertLinkGivesPicture(page)).time, undefined);
  });

  await t.test('at speed 0 the link holds the moment, and playing goes on from it', async () => {
    await page.visit(linkTo({ ...PLAYING, time: 5 }));
    await playsUntil(page, 5.2);
    await page.enter('Speed value', '0');
    const { time } = fieldsOf(await assertLinkGivesPicture(page));
    assert.ok(time > 5.2);
    await page.enter('Speed value', '1');
    assert.ok((await page.stats()).time >= time);
    await page.addressHas({ speed: '1', time: undefined });
  });

  await t.test('pausing keeps a drawing, and says that the link will not have it', async () => {
    // No cell is born and none dies, so the wall is dark but for what is drawn on it.
    const wall = { scene: 'led-matrix', seed: 1, rule: 'B/S012345678', noise: 0, tide: 0 };
    await page.visit(linkTo({ ...wall, brush: 60 }));
    await page.press('Hide the caption');
    const blank = await page.snapshot();
    const drawn = async () => {
      const picture = await page.snapshot();
      const region = { x: 60, y: 170, width: 200, height: 40 };
      return picture.mean((pixel, x, y) => gap(pixel, blank.at(x, y)) > 40, region);
    };
    await page.mouse.move(60, 265);
    await page.mouse.move(300, 265, { steps: 4 });
    await until(async () => (await drawn()) > 0.05, 'the drawing');
    await page.press('Pause');
    await warns(page, /will show another picture. A replay/);
    assert.ok((await drawn()) > 0.05);

    await page.locator('.share > button').hover();
    await page.press('Show the link’s picture');
    assert.equal(await drawn(), 0);
    await page.press('Show the caption');
    await assertLinkGivesPicture(page);
  });

  await t.test('past the limit for time, the button says so', async () => {
    await page.visit(linkTo({ ...PLAYING, count: 20, time: 599.9 }));
    await playsUntil(page, 600);
    await page.press('Pause');
    await warns(page, /another picture. Constellation can be replayed only for its first 600/);
    assert.ok((await page.stats()).time > 600);
    assert.equal(fieldsOf(await page.copyLink()).time, undefined);
    await page.press('Show the link’s picture');
    await assertLinkGivesPicture(page);
  });

  await t.test('a link that opens paused has nothing to check', async () => {
    await page.visit(linkTo(STILL));
    assert.equal(await warningOf(page), '');
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });
});

test('under reduced motion, the link says that it plays, and a pause is in it', async (t) => {
  const page = await openGallery(t, linkTo(PLAYING), { reducedMotion: 'reduce' });
  await warns(page, /For others, the link plays/);
  const { time } = await page.stats();
  await page.press('Play background animation');
  await playsUntil(page, time + 0.2);
  await page.press('Pause background animation');
  await page.addressHas({ paused: 'true' });
  assert.ok(fieldsOf(await assertLinkGivesPicture(page)).time > time + 0.2);
});
