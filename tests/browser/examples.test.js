// The example pages, as the static site serves them.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../tools/shell.ts';
import { until } from '../support/page.js';
import { luminance } from '../support/picture.js';
import { accessibilityFaults, openSite, scrollsSideways } from '../support/site.js';

/** Reduced motion gives a still, which is cheap, and which shows a typical moment at once. */
const PHONE = { size: [320, 480], reducedMotion: 'reduce' };

/** The scene alone. The pause button shows only once a scene, and not a fallback, has been drawn. */
async function scenePicture(page) {
  await page.getByRole('button', { name: 'Play background animation' }).waitFor();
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
