// Each way of running, and the sites that lead to it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open, until } from '../support/page.js';
import { ISOLATED, serve } from '../../tools/browser/server.ts';
import { distPath } from '../../tools/catalog.ts';
import { assertSky, SKY, STILL_SKY } from '../support/sky.js';

const policy = (rules) => ({ headers: { 'Content-Security-Policy': rules } });
const STYLED_BY_SCRIPT = {
  body: '',
  initScript: () => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(event.blockedURI),
    );
  },
};
const WASM = `/${distPath('constellation.wasm')}`;

test('a worker, the page and pthreads all show the same picture', async (t) => {
  const plain = await open(t);
  const inWorker = await plain.mount(STILL_SKY);
  const expected = await plain.picture();
  assert.deepEqual([inWorker.renderer, inWorker.threads], ['worker', 1]);
  assertSky(expected);

  await plain.evaluate(() => background.destroy());
  const onPage = await plain.mount({ ...STILL_SKY, worker: false });
  assert.equal(onPage.renderer, 'page');
  assert.match(onPage.reason, /worker option/);
  assert.equal((await plain.picture()).shareChanged(expected), 0);

  const isolated = await open(t, { headers: ISOLATED });
  const threaded = await isolated.mount({ ...STILL_SKY, threads: 3 });
  assert.deepEqual([threaded.renderer, threaded.threads], ['worker', 3]);
  assert.equal((await isolated.picture()).shareChanged(expected), 0);
  assert.deepEqual([...plain.messages, ...isolated.messages], []);
});

test('pthreads run where only the page itself has the isolation headers', async (t) => {
  const html = '<body><script src="/dist/backlit.js"></script>';
  const answer = (_, response) => {
    response.writeHead(200, { ...ISOLATED, 'Content-Type': 'text/html' }).end(html);
  };
  const page = await open(t, { routes: { '/': answer } });
  const { renderer, threads } = await page.mount({ ...SKY, threads: 2 }, 'body');
  assert.deepEqual([renderer, threads], ['worker', 2]);
});

test('dist/ on another origin runs in a worker, with text', async (t) => {
  const other = await serve({ headers: { 'Access-Control-Allow-Origin': '*' } });
  t.after(other.close);
  const page = await open(t, { head: `<script src="${other.origin}/dist/backlit.js"></script>` });
  assert.equal((await page.mount({ ...SKY, text: 'Hi' })).renderer, 'worker');
  assert.deepEqual([page.server.requests, page.messages], [['/'], []]);
});

test('dist/ on another origin without CORS leaves the backdrop and plain text', async (t) => {
  const other = await serve();
  t.after(other.close);
  const page = await open(t, { head: `<script src="${other.origin}/dist/backlit.js"></script>` });
  const { renderer, reason } = await page.mount({ ...SKY, text: '404' });
  assert.equal(renderer, 'fallback');
  assert.ok(reason.includes(other.origin), reason);
  assertSky(await page.picture());
  assert.deepEqual(page.crashes, []);
});

test('`assets` says where the other files are', async (t) => {
  const other = await serve({ headers: { 'Access-Control-Allow-Origin': '*' } });
  t.after(other.close);
  const page = await open(t);
  assert.equal((await page.mount({ ...SKY, assets: `${other.origin}/dist` })).renderer, 'worker');
  assert.deepEqual(page.server.requests, ['/', '/dist/backlit.js']);
});

test('all files are asked for at once, after the loader', async (t) => {
  const held = [
    'stage.js',
    'constellation.js',
    'constellation.options.js',
    'mask.js',
    'constellation.wasm',
  ].map((name) => `/${distPath(name)}`);
  const page = await open(t, { routes: Object.fromEntries(held.map((path) => [path, () => {}])) });
  await page.evaluate((sky) => void Backlit.mount('#host', { ...sky, text: 'Hi' }), SKY);
  await until(() => held.every((path) => page.server.requests.includes(path)));
});

test('a strict CSP that allows wasm gets a worker, with no violation', async (t) => {
  const strict = policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  const page = await open(t, { ...STYLED_BY_SCRIPT, ...strict });
  const options = { ...SKY, controls: true, keepReadable: 'p' };
  assert.equal((await page.mount(options, 'body')).renderer, 'worker');
  assertSky(await page.picture());
  await page.set({ text: '404' });
  assert.deepEqual([await page.evaluate('violations'), page.messages], [[], []]);
});

for (const rules of ["worker-src 'none'", "require-trusted-types-for 'script'"]) {
  test(`it runs on the page under "${rules}"`, async (t) => {
    const page = await open(t, policy(rules));
    const { renderer, reason } = await page.mount(SKY);
    assert.equal(renderer, 'page');
    assert.match(reason, /worker-src|TrustedScriptURL/);
    await framesPass(page);
    assertSky(await page.picture());
    assert.deepEqual(page.crashes, []);
  });
}

async function assertFallback(page, cause) {
  const { renderer, reason } = await page.mount(SKY);
  assert.equal(renderer, 'fallback');
  assert.match(reason, cause);
  assertSky(await page.picture());
  const ours = page.messages.filter((message) => message.startsWith('Backlit'));
  assert.equal(ours.length, 1, ours.join('\n'));
  assert.match(ours[0], cause);
  assert.deepEqual(page.crashes, []);
}

test('a CSP that forbids wasm gets the fallback, and one message', async (t) => {
  await assertFallback(await open(t, policy("script-src 'self'")), /wasm-unsafe-eval/);
});

test('a visitor without WebGL2 gets the fallback, and one message', async (t) => {
  const page = await open(t, {
    initScript: () => {
      delete HTMLCanvasElement.prototype.transferControlToOffscreen;
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, settings) {
        return kind === '2d' ? getContext.call(this, kind, settings) : null;
      };
    },
  });
  await assertFallback(page, /WebGL2/);
});

const brokenAnswers = {
  'a 404': (_, response) => response.writeHead(404).end(),
  'an HTML page': '<!doctype html><p>Welcome',
  nothing: () => {},
};
for (const [name, answer] of Object.entries(brokenAnswers)) {
  test(`wasm answered with ${name} gets the fallback, and a later mount tries again`, async (t) => {
    // The download's time-out is shortened, so that the test need not sit through it.
    const initScript = () => {
      const slow = window.setTimeout;
      window.hurry = true;
      window.setTimeout = (action, ms, ...rest) => {
        return slow(action, window.hurry && ms === 10000 ? 1000 : ms, ...rest);
      };
    };
    const page = await open(t, { routes: { [WASM]: answer }, initScript });
    await assertFallback(page, /http:\S+constellation\.\w+\.wasm/);
    delete page.server.routes[WASM];
    await page.evaluate(() => ((window.hurry = false), background.destroy()));
    assert.equal((await page.mount(SKY)).renderer, 'worker');
  });
}

test('the poster stands in for the scene, and can be a snapshot', async (t) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="teal" d="M0 0h1v1H0z"/></svg>`;
  const page = await open(t, { initScript: 'delete WebAssembly.compile' });
  await page.mount({ ...SKY, poster: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  assert.equal((await page.picture()).shareUnlike([0, 128, 128]), 0);
  assert.equal((await page.snapshot({ width: 90 })).shareUnlike([0, 128, 128]), 0);
});
