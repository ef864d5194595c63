// Files that hang, come late, have moved or are gone, and pages that have no origin.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { distPath } from '../../tools/catalog.ts';
import { root } from '../../tools/shell.ts';
import { open, until } from '../support/page.js';
import { assertSky, NIGHT, STILL_SKY } from '../support/sky.js';

const LOADER = readFileSync(`${root}/dist/backlit.js`, 'utf8');
const OPTIONS = 'data-scene="constellation" data-paused';
const script = (text, headers) => (_, response) => {
  response.writeHead(200, { 'Content-Type': 'text/javascript', ...headers }).end(text);
};
const ours = (page) => page.messages.filter((message) => message.startsWith('Backlit'));
const ofTag = (frame) =>
  frame.evaluate(async () => {
    const { controller } = [...document.scripts].find((tag) => tag.controller);
    return controller.ready.then(controller.stats);
  });

/** The waits for late files pass ten times as fast. */
function hurry() {
  const slow = window.setTimeout;
  window.setTimeout = (action, ms, ...rest) =>
    slow(action, ms === 3000 || ms === 10000 ? ms / 10 : ms, ...rest);
}

const NEEDED = [
  'stage.js',
  'constellation.options.js',
  'constellation.js',
  'constellation.wasm',
  'mask.js',
];
for (const name of NEEDED) {
  test(`while ${name} hangs the backdrop shows and text reads, and then the scene comes`, async (t) => {
    const path = `/${distPath(name)}`;
    const held = [];
    const page = await open(t, {
      initScript: hurry,
      routes: { [path]: (_, response) => held.push(response) },
    });
    await page.evaluate(
      (sky) => void (window.background = Backlit.mount('#host', { ...sky, text: '404' })),
      STILL_SKY,
    );
    assert.deepEqual((await page.picture()).at(5, 5), [...NIGHT, 255]);
    const letters = { x: 160, y: 110, width: 160, height: 100 };
    await until(async () => (await page.picture()).shareUnlike(NIGHT, letters) > 0.1, 'the text');
    if (name !== 'mask.js') {
      await until(() => ours(page).length);
      const { renderer, reason } = await page.stats();
      assert.equal(renderer, 'fallback');
      assert.match(reason, /http:\S+constellation.*late/);
    }

    for (const response of held) script(readFileSync(root + path))(undefined, response);
    await until(async () => (await page.stats()).renderer === 'worker');
    await page.set({ text: null });
    assertSky(await page.picture());
    assert.equal(await page.locator('canvas').count(), 1);
    assert.equal(page.server.requests.filter((asked) => asked === path).length, 1);
    assert.deepEqual(page.crashes, []);
  });
}

test('the scene starts while the code for legible text hangs', async (t) => {
  const page = await open(t, { routes: { [`/${distPath('readable.js')}`]: () => {} } });
  assert.equal((await page.mount(STILL_SKY)).renderer, 'worker');
  assertSky(await page.picture());
});

test('a cached loader whose files are gone says so once, and is renewed for the next visit', async (t) => {
  const kept = { 'Cache-Control': 'max-age=9999' };
  const old = LOADER.replace(/(?<!#)\b[0-9a-f]{5}\b/g, '00000');
  const routes = { '/dist/backlit.js': script(old, kept) };
  const page = await open(t, { routes });
  page.server.routes['/dist/backlit.js'] = script(LOADER, kept);
  const renewed = page.waitForEvent('requestfinished', (request) =>
    request.url().endsWith('backlit.js'),
  );
  const { renderer, reason } = await page.mount(STILL_SKY);
  assert.equal(renderer, 'fallback');
  assert.match(reason, /00000\.js.*cached backlit\.js/);
  assert.equal(ours(page).length, 1);
  await renewed;
  await page.goto(`${page.server.origin}/?next`);
  assert.equal((await page.mount(STILL_SKY)).renderer, 'worker');
});

const findable = {
  'as a module': `<script type="module" src="/dist/backlit.js" ${OPTIONS}></script>`,
  'inlined, with its address kept': `<script data-src="/dist/backlit.js?v=2" ${OPTIONS}>${LOADER}</script>`,
  'inlined, with `assets`': `<script data-assets="/dist" ${OPTIONS}>${LOADER}</script>`,
  'moved to a cache, with its address kept': `<script src="/cache/1.js" data-original="/dist/backlit.js" ${OPTIONS}></script>`,
  'made anew by a loader': `<script type="text/later" data-src="/dist/backlit.js" ${OPTIONS}></script><script>
    const old = document.querySelector('[type]'), made = document.createElement('script');
    Object.assign(made.dataset, old.dataset), made.src = old.dataset.src, old.replaceWith(made)</script>`,
};
for (const [name, body] of Object.entries(findable)) {
  test(`the script runs ${name}`, async (t) => {
    const page = await open(t, { head: '', body, routes: { '/cache/1.js': script(LOADER) } });
    assert.equal((await ofTag(page)).renderer, 'worker');
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });
}

const lost = {
  inlined: `<script ${OPTIONS}>${LOADER}</script>`,
  'moved to a cache': `<script src="/cache/1.js" ${OPTIONS}></script>`,
  'made a data URL': `<script src="data:text/javascript;base64,${btoa(LOADER)}" ${OPTIONS}></script>`,
};
for (const [name, body] of Object.entries(lost)) {
  test(`a script that is ${name}, with no trace of its files, names \`assets\` once`, async (t) => {
    const page = await open(t, { head: '', body, routes: { '/cache/1.js': script(LOADER) } });
    assert.equal((await ofTag(page)).renderer, 'fallback');
    assert.equal(ours(page).length, 1);
    assert.match(ours(page)[0], /`assets`/);
    assert.deepEqual(page.crashes, []);
  });
}

for (const headers of [{}, { 'Access-Control-Allow-Origin': '*' }]) {
  const allowed = Object.keys(headers).length > 0;
  test(`a sandboxed page ${allowed ? 'runs with CORS' : 'is told the cause'}, and no CSP is blamed`, async (t) => {
    const page = await open(t, {
      headers,
      body: '<iframe sandbox="allow-scripts" src="/inner"></iframe>',
      routes: { '/inner': `<body><script src="/dist/backlit.js" ${OPTIONS}></script>` },
    });
    const { renderer, reason } = await ofTag(page.frames()[1]);
    assert.equal(renderer === 'fallback', !allowed);
    if (renderer !== 'worker') assert.match(reason, /sandboxed/);
    assert.doesNotMatch(reason, /CSP/);
  });
}

test('a page that is opened from disk is told so', async (t) => {
  const page = await open(t);
  await page.goto(pathToFileURL(`${root}/tests/fixtures/from-disk.html`).href);
  const { reason } = await ofTag(page);
  assert.match(reason, /from disk/);
  assert.doesNotMatch(reason, /CSP/);
});
