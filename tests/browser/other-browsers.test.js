// Firefox and WebKit draw every scene as Chromium does. Each is started on a virtual screen, at a
// page that runs the scenes by itself and posts what it drew, so no driver is needed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { findBrowsers } from '../../tools/browser/find.ts';
import { scenes } from '../../tools/catalog.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { SVGS } from '../support/logos.js';
import { open } from '../support/page.js';
import { gap, Picture } from '../support/picture.js';
import { exported, pass, toy } from '../support/shaders.js';
import { ISOLATED, serve } from '../../tools/browser/server.ts';

const BODY = '<div id="host" style="width:320px;height:200px;color:white"></div>';
/** Version 1.00, with what only that allows. */
const SANDBOX = `uniform float time; varying vec2 surfacePosition; float turn = time * 5.0; // größe
void main() { gl_FragColor = vec4(sin(surfacePosition * turn), 0, 1); }`;
const BUFFERED = exported(
  pass('A', toy('texture(iChannel0, at / iResolution.xy) + sin(at.xyxy / 20.0) / 30.0'), 'A'),
  pass(
    'image',
    toy('texture(iChannel0, at / iResolution.xy) * texture(iChannel1, vec3(at / 3e3, 0)).r'),
    'A',
    { ctype: 'volume' },
  ),
);
const STILLS = [
  // First, since a scene's wasm is kept once it has compiled.
  { scene: 'liquid-heart', color: 'teal', withoutWasm: true },
  ...scenes.map(({ name }) => ({ scene: name })),
  { scene: 'constellation', text: '\u2588', background: 'oklch(30% 0.1 20)' },
  { scene: 'anodize', mask: SVGS['a white rectangle behind'] },
  { scene: 'shader', source: SANDBOX },
  { scene: 'shader', source: BUFFERED },
  ...EFFECTS.map((effect) => ({ scene: 'anodize', effect })),
  { scene: 'anodize', colors: 'teal, coral', opacity: 0.7, fade: 'bottom', grain: 0.3 },
].map((options) => ({ seed: 'other', time: 2, paused: true, threads: 2, ...options }));

/** Runs in the page. */
async function drawAll(stills) {
  const results = [];
  const { compile } = WebAssembly;
  for (const { withoutWasm, ...options } of stills) {
    WebAssembly.compile = withoutWasm ? undefined : compile;
    const background = Backlit.mount('#host', options);
    const png = await background.snapshot({ width: 320, height: 200 });
    const still = await background.stats();
    background.play();
    while ((await background.stats()).frames < still.frames + 3 && still.frames) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    background.destroy();
    results.push({ ...still, png: [...new Uint8Array(await png.arrayBuffer())] });
  }
  return results;
}

async function drawIn(t, launch) {
  const profile = mkdtempSync(join(tmpdir(), 'backlit-browser-'));
  const script = `(${drawAll})(${JSON.stringify(STILLS)}).catch(String)
    .then((results) => fetch('/results', { method: 'POST', body: JSON.stringify(results) }))`;
  const html = `<!doctype html>${BODY}<script src="/dist/backlit.js"></script><script>${script}</script>`;
  const server = await serve({ headers: ISOLATED, routes: { '/': html } });
  const posted = new Promise((resolve) => {
    server.routes['/results'] = (request, response) =>
      resolve(json(request).finally(() => response.end()));
  });
  const [xvfb] = findBrowsers('xvfb');
  const browser = spawn(xvfb, ['--auto-servernum', ...launch(server.origin, profile)], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  t.after(async () => {
    process.kill(-browser.pid);
    await once(browser, 'exit');
    server.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  });
  return posted;
}

let inChromium;
async function assertLikeChromium(t, results, renderer) {
  assert.ok(Array.isArray(results), results);
  inChromium ??= await (await open(t, { body: BODY })).evaluate(drawAll, STILLS);
  results.forEach((result, index) => {
    const expected = inChromium[index];
    const { scene, text, withoutWasm } = STILLS[index];
    assert.deepEqual(
      [result.renderer, result.hash],
      [withoutWasm ? 'fallback' : renderer, expected.hash],
      `${scene}: ${result.reason}`,
    );
    const [ours, theirs] = [expected, result].map(({ png }) => new Picture(Buffer.from(png)));
    const error = ours.mean((pixel, x, y) => gap(pixel, theirs.at(x, y)));
    const content = ours.mean((pixel) => gap(pixel, ours.at(0, 0)));
    // Each browser picks its own font, so the letters need only be there.
    assert.ok(
      error < (text ? 0.7 : 0.25) * content,
      `${scene}: an error of ${error} in ${content}`,
    );
  });
}

test('Firefox draws every scene, in a worker and on pthreads', { timeout: 240_000 }, async (t) => {
  const [firefox] = findBrowsers('firefox');
  const results = await drawIn(t, (url, profile) => {
    // Its own requests go to the test's server as a proxy, so none leaves the machine.
    const { hostname, port } = new URL(url);
    const preferences = {
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'browser.aboutwelcome.enabled': false,
      'browser.startup.homepage_override.mstone': 'ignore',
      'datareporting.policy.dataSubmissionEnabled': false,
      'termsofuse.bypassNotification': true,
      'webgl.force-enabled': true,
    };
    const lines = Object.entries(preferences).map((pair) => {
      return `user_pref(${pair.map((part) => JSON.stringify(part))});\n`;
    });
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return [firefox, '--no-remote', '--profile', profile, url];
  });
  await assertLikeChromium(t, results, 'worker');
  scenes.forEach(({ threads }, index) => assert.equal(results[index + 1].threads, threads ? 2 : 1));
});

test(
  'WebKit, which has no WebGL2 in a worker, draws every scene on the page',
  { timeout: 240_000 },
  async (t) => {
    const [webkit] = findBrowsers('webkit');
    await assertLikeChromium(t, await drawIn(t, (url) => [webkit, url]), 'page');
  },
);
