// The package under each bundler, with no configuration. The script tag gives the right pixels.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/shell.ts';
import { distPath, scenes } from '../../tools/catalog.ts';
import { FULL_HOST, open, until } from '../support/page.js';
import { ISOLATED, serve } from '../../tools/browser/server.ts';
import { env, execute } from './install.js';

const STILL = { seed: 1, paused: true, quality: 1, controls: false };
const MASKED = { ...STILL, scene: 'anodize', text: 'Hi' };
const SIZE = [240, 160];
/** Wasm as base64 compresses less well than the script tag's own file. */
const MAX_DOWNLOAD_RATIO = 1.3;

const builtFile = (path) => readFileSync(join(root, path));
const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

/** Starts a server that stops with the test, and returns its origin once it answers. */
async function startServer(t, cwd, program, args) {
  const placeholder = await serve();
  const { origin } = placeholder;
  placeholder.close();
  const server = spawn(program, [...args, '--port', new URL(origin).port], { cwd, env });
  const exit = once(server, 'exit');
  let complaints = '';
  server.stdout.resume();
  server.stderr.on('data', (text) => (complaints += text));
  t.after(() => (server.kill(), exit));
  await until(
    () => fetch(origin).catch(() => assert.equal(server.exitCode, null, complaints)),
    program,
  );
  return { origin, complaints: () => complaints };
}

/** Opens the app and checks its picture, and what it fetched for that. `start` mounts the scene. */
async function visit(t, url, start) {
  const page = await open(t, { size: SIZE });
  await page.mount(MASKED);
  const expected = await page.picture();
  assert.ok(expected.shareUnlike(expected.at(0, 0)) > 0.1);
  const scriptTagBytes = gzipped(page.server.requests.slice(1).map(builtFile));

  const responses = [];
  page.on(
    'request',
    (request) => request.url().startsWith('http') && responses.push(request.response()),
  );
  await page.goto(url);
  await start?.(page);
  await until(async () => !(await page.picture()).shareChanged(expected), 'the right picture');
  assert.equal(page.workers().length, 1);

  const fetched = await Promise.all(responses);
  assert.deepEqual(
    [...new Set(fetched.map((each) => new URL(each.url()).origin))],
    [new URL(url).origin],
  );
  const bodies = await Promise.all(fetched.map((each) => each.body()));
  const hasWasm = ({ name }) =>
    bodies.some((body) => body.includes(builtFile(distPath(`${name}.wasm`)).toString('base64')));
  assert.deepEqual(
    scenes.filter(hasWasm).map(({ name }) => name),
    [MASKED.scene],
  );
  assert.deepEqual([...page.messages, ...page.crashes], []);
  return { page, expected, downloadRatio: gzipped(bodies) / scriptTagBytes };
}

/** For the app in apps/plain. */
async function checkPlainApp(t, url, { isBuild }) {
  const { page, expected, downloadRatio } = await visit(t, url, async (page) => {
    await page.waitForFunction(() => window.Backlit);
    assert.equal((await page.mount(MASKED)).renderer, 'worker');
  });
  async function remount(options) {
    await page.evaluate(() => background.destroy());
    return page.mount(options);
  }
  assert.ok(await page.evaluate(() => !!customElements.get('backlit-scene')));

  assert.equal((await remount({ ...MASKED, worker: false })).renderer, 'page');
  await until(
    async () => !(await page.picture()).shareChanged(expected),
    "the page thread's picture",
  );

  // The bundler must have left alone the import that reaches a copy of dist/.
  page.server.headers['Access-Control-Allow-Origin'] = '*';
  page.server.requests.length = 0;
  const assets = `${page.server.origin}/dist`;
  assert.equal((await remount({ ...MASKED, assets })).renderer, 'worker');
  assert.ok(page.server.requests.includes(`/${distPath('stage.js')}`));

  if (isBuild) {
    assert.ok(downloadRatio < MAX_DOWNLOAD_RATIO, `${downloadRatio} times the script tag's bytes`);
    const { renderer, threads } = await remount({ ...STILL, scene: 'constellation', threads: 2 });
    assert.deepEqual({ renderer, threads }, { renderer: 'worker', threads: 2 });
  }
  assert.deepEqual([...page.messages, ...page.crashes], []);
}

export function testBundlers({ folder }) {
  const plain = join(folder, 'apps/plain');
  const tool = (path) => join(folder, 'node_modules', path);

  /** Runs a bundler, which must not warn, and serves the app's folder as an isolated site. */
  async function buildAndServe(t, program, args, routes) {
    const { stdout, stderr } = await execute(plain, tool(program), ...args);
    assert.equal(stderr, '');
    assert.doesNotMatch(stdout, /warning/i);
    const site = await serve({ folder: plain, headers: ISOLATED, routes });
    t.after(site.close);
    return site.origin;
  }
  const pageOf = (script) => ({ '/': `<!doctype html>${FULL_HOST}<script ${script}></script>` });

  for (const vite of ['vite7', 'vite8']) {
    test(`${vite}: the dev server`, async (t) => {
      const server = await startServer(t, plain, tool(`${vite}/bin/vite.js`), [
        '--host',
        '127.0.0.1',
      ]);
      await checkPlainApp(t, server.origin, { isBuild: false });
      assert.equal(server.complaints(), '');
    });

    test(`${vite}: a build under a sub-path`, async (t) => {
      const args = ['build', '--base', `/out/${vite}/`, '--outDir', `out/${vite}`];
      const origin = await buildAndServe(t, `${vite}/bin/vite.js`, args);
      await checkPlainApp(t, `${origin}/out/${vite}/`, { isBuild: true });
    });
  }

  test('webpack', async (t) => {
    const routes = pageOf('src="/dist/main.js"');
    const origin = await buildAndServe(t, '.bin/webpack', ['--mode', 'production'], routes);
    await checkPlainApp(t, origin, { isBuild: true });
  });

  test('esbuild, and every scene', async (t) => {
    const args = ['src/index.js', '--bundle', '--minify', '--splitting', '--format=esm'];
    args.push('--outdir=out/esbuild', '--log-level=warning');
    const routes = pageOf('type="module" src="/out/esbuild/index.js"');
    const origin = await buildAndServe(t, '.bin/esbuild', args, routes);
    await checkPlainApp(t, origin, { isBuild: true });

    const [bundled, scriptTag] = [await open(t, { size: SIZE }), await open(t, { size: SIZE })];
    await bundled.goto(origin);
    for (const { name: scene } of scenes) {
      const pictures = [];
      for (const page of [bundled, scriptTag]) {
        assert.equal((await page.mount({ ...STILL, scene, time: 1 })).renderer, 'worker', scene);
        pictures.push(await page.snapshot());
        await page.evaluate(() => background.destroy());
      }
      assert.equal(pictures[0].shareChanged(pictures[1]), 0, scene);
    }
  });

  test('Next.js, rendered on the server', async (t) => {
    const app = join(folder, 'apps/next');
    const { stdout, stderr } = await execute(app, tool('.bin/next'), 'build');
    assert.doesNotMatch(stdout + stderr, /warning/i);
    const server = await startServer(t, app, tool('.bin/next'), [
      'start',
      '--hostname',
      '127.0.0.1',
    ]);
    const url = `${server.origin}/?${new URLSearchParams(MASKED)}`;
    assert.match(
      await (await fetch(url)).text(),
      /<div style="[^"]*"><p hidden="">From the server/,
    );
    await visit(t, url);
  });
}
