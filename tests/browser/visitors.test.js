// Visitors who want less motion, use a keyboard or a screen reader, or force their own colours.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesInAWhile, framesPass, open, until } from '../support/page.js';
import { assertSky, SKY } from '../support/sky.js';

const WITH_BUTTON = { ...SKY, controls: true };
const button = (page, verb) => page.getByRole('button', { name: `${verb} background animation` });
const stops = async (page) => {
  await until(async () => /paused/.test((await page.stats()).reason));
  assert.equal(await framesInAWhile(page), 0);
};

test('reduced motion gives a still, from the start or part-way, and the button starts it', async (t) => {
  const page = await open(t, { reducedMotion: 'reduce' });
  await page.mount(WITH_BUTTON);
  await page.evaluate(() => background.play());
  await stops(page);
  assertSky(await page.picture());
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await framesPass(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await stops(page);
  await button(page, 'Play').click();
  await framesPass(page);
});

test('a pause by keyboard outranks the site, and lasts to its next page', async (t) => {
  const page = await open(t);
  await page.mount(WITH_BUTTON);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await page.evaluate(() => background.play());
  await stops(page);

  await page.reload();
  await page.mount(WITH_BUTTON);
  await stops(page);
  await page.set({ controls: false });
  await framesPass(page);
  assert.equal(await page.getByRole('button').count(), 0);
});

test('one press pauses every scene, submits no form and follows no link', async (t) => {
  const page = await open(t, {
    body: `<form action="/sent"><a id="first" href="/went" style="display:block;height:99px"></a></form>
      <div id="host" style="height:99px"></div>`,
  });
  await page.mount(WITH_BUTTON, '#first');
  await page.mount(WITH_BUTTON);
  await button(page, 'Pause').first().click();
  await stops(page);
  assert.equal(page.url(), `${page.server.origin}/`);
});

test('the button plays a scene that the site has paused', async (t) => {
  const page = await open(t);
  await page.mount({ ...WITH_BUTTON, paused: true });
  await button(page, 'Play').click();
  await framesPass(page);
});

test('a screen reader gets the text once and the button, and axe finds nothing', async (t) => {
  const page = await open(t, { body: '<main id="host" style="height:300px"><h1>Lost</h1></main>' });
  await page.mount({ ...WITH_BUTTON, text: '404', background: 'white' });
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const heard = nodes
    .filter(({ ignored, role }) => !ignored && /StaticText|button|canvas|image/i.test(role.value))
    .map(({ name }) => name.value);
  assert.deepEqual(heard.sort(), ['404', 'Lost', 'Pause background animation']);

  await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
  assert.deepEqual(await page.evaluate(async () => (await window.axe.run()).violations), []);
});

test('with forced colours no scene is drawn, and masked text still reads', async (t) => {
  const page = await open(t, { forcedColors: 'active' });
  await page.mount(WITH_BUTTON);
  assert.equal((await page.picture()).shareUnlike([255, 255, 255]), 0);
  assert.equal(await framesInAWhile(page), 0);
  await page.set({ text: '404' });
  assert.ok((await page.picture()).mean((pixel) => pixel[0] < 30) > 0.002);
  assert.deepEqual(page.messages, []);
});
