// The example pages, as the static site serves them and as they are downloaded.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { serve } from '../../tools/browser/server.ts';
import { root } from '../../tools/shell.ts';
import { unzipped } from '../support/downloads.js';
import { open, until } from '../support/page.js';
import { luminance } from '../support/picture.js';
import { accessibilityFaults, openSite, scrollsSideways, siteFolder } from '../support/site.js';

/** Reduced motion gives a still, which is cheap, and which shows a typical moment at once. */
const PHONE = { size: [320, 480], reducedMotion: 'reduce' };

const downloadOf = (name) =>
  readFileSync(join(siteFolder, `downloads/backlit-${name}-example.zip`));
const pauseButton = (page) => page.getByRole('button', { name: 'Play background animation' });

/** The scene alone. The pause button shows only once a scene, and not a fallback, has been drawn. */
async function scenePicture(page) {
  await pauseButton(page).waitFor();
  const clip = await page.locator('canvas').first().boundingBox();
  const style = 'h1, p, a, fieldset, button { visibility: hidden !important }';
  return page.picture({ clip, style });
}

async function assertShippable(page) {
  assert.deepEqual(await accessibilityFaults(page), []);
  assert.equal(await scrollsSideways(page), false);
  assert.deepEqual([...page.messages, ...page.crashes, ...page.strays], []);
}

for (const name of readdirSync(`${root}examples`)) {
  test(`the ${name} example draws its scene, passes axe, and has no dead link`, async (t) => {
    const page = await openSite(t, `examples/${name}/`, PHONE);
    const picture = await scenePicture(page);
    assert.ok(picture.shareUnlike(picture.at(0, 0)) > 0.005);
    await assertShippable(page);

    for (const link of await page.locator('a').evaluateAll((all) => all.map(({ href }) => href))) {
      const { hash } = new URL(link);
      assert.ok(hash ? await page.locator(hash).count() : (await fetch(link)).ok, link);
    }
  });
}

for (const name of readdirSync(`${root}examples`).filter((name) => name !== 'theme-switch')) {
  test(`the ${name} example's download works where its comment says`, async (t) => {
    const isAtRoot = name === '404';
    const { folder } = unzipped(t, downloadOf(name), isAtRoot ? '' : 'any/folder');
    const routes = isAtRoot
      ? { '/any/folder/': readFileSync(join(folder, '404.html'), 'utf8') }
      : {};
    const site = await serve({ folder, routes });
    t.after(site.close);
    const page = await open(t, { head: '', ...PHONE });
    page.on('response', (response) => response.ok() || page.messages.push(response.url()));
    await page.goto(`${site.origin}/any/folder/`);
    await pauseButton(page).waitFor();
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });
}

test("the app's download depends on the package that comes with it", (t) => {
  const { folder, names } = unzipped(t, downloadOf('theme-switch'));
  const { backlit } = JSON.parse(readFileSync(join(folder, 'package.json'))).dependencies;
  const tarball = backlit.match(/^file:([^/]+\.tgz)$/)[1];
  const sources = ['.gitignore', 'index.html', 'main.js', 'package.json', 'style.css'];
  assert.deepEqual(names, [...sources, tarball].sort());
  const served = readFileSync(join(siteFolder, 'downloads', tarball));
  assert.ok(readFileSync(join(folder, tarball)).equals(served));
});

test("the header's pause button stands after its links, at any width", async (t) => {
  const page = await openSite(t, 'examples/header/', PHONE);
  for (const width of [320, 390, 740, 1100]) {
    await page.setViewportSize({ width, height: 200 });
    await until(async () => {
      const link = await page.locator('nav a').last().boundingBox();
      return (await pauseButton(page).boundingBox()).x >= link.x + link.width + 6;
    }, `a clear button at ${width} px`);
  }
});

test('all of the 404 page is on a low screen', async (t) => {
  const page = await openSite(t, 'examples/404/', PHONE);
  for (const [width, height] of [
    [740, 340],
    [568, 280],
    [320, 480],
    [1280, 420],
  ]) {
    await page.setViewportSize({ width, height });
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
    assert.ok((await page.locator('backlit-scene').boundingBox()).height > height / 4);
  }
});

test('the product page fades into white, and takes the colours of the section in view', async (t) => {
  const page = await openSite(t, 'examples/product/', PHONE);
  const corner = { x: 220, y: 0, width: 100, height: 100 };
  const warmth = (picture) => picture.mean(([red, , blue]) => red - blue, corner);
  const hero = await scenePicture(page);
  assert.ok(warmth(hero) > 20);
  assert.equal(hero.shareUnlike([255, 255, 255], { y: 470 }, 1), 0);
  await page.getByRole('link', { name: 'See a day' }).click();
  await until(async () => warmth(await scenePicture(page)) < -20, 'the colours of noon');
  await assertShippable(page);
});

test('the theme switch turns the scene light and dark, and is remembered', async (t) => {
  const page = await openSite(t, 'examples/theme-switch/', PHONE);
  const brightness = async () => (await scenePicture(page)).mean(luminance);
  assert.ok((await brightness()) > 0.5);
  await page.getByLabel('Dark').check();
  await until(async () => (await brightness()) < 0.2, 'a dark scene');
  await assertShippable(page);
  await page.reload();
  assert.ok((await brightness()) < 0.2);
});

test('the theme switch never shows its text on the scene of the other theme', async (t) => {
  // A worker that is slow to hear holds open the moment between the two.
  function initScript() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => postMessage.apply(this, message), window.lagMs);
    };
  }
  const page = await openSite(t, 'examples/theme-switch/', { ...PHONE, initScript });
  await pauseButton(page).waitFor();
  const time = await page.locator('#time').boundingBox();
  await page.evaluate(() => (window.lagMs = 1000));
  await page.getByLabel('Dark').check();

  let beforeTheScene = 0;
  await until(async () => {
    const picture = await page.picture({ animations: 'allow' });
    const scene = picture.mean(luminance, { height: 80 });
    if (scene < 0.6) return true;
    beforeTheScene++;
    assert.ok(picture.mean((pixel) => luminance(pixel) < 0.1, time) > 0.1, 'the digits are dark');
  }, 'the scene to darken');
  assert.ok(beforeTheScene > 0);
});
