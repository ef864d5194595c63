// What the tarball holds, and whether it is well formed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { open } from '../support/page.js';
import { serve } from '../../tools/browser/server.ts';
import { execute } from './install.js';

export function testContents({ folder, tarball }) {
  const installed = join(folder, 'node_modules/backlit');
  const read = (path) => readFileSync(join(installed, path), 'utf8');

  test('publint has nothing to say', async () => {
    const { stdout } = await execute(folder, 'node_modules/.bin/publint', '--strict', tarball);
    assert.match(stdout, /All good/);
  });

  test('arethetypeswrong finds no problem', async () => {
    const { stdout } = await execute(folder, 'node_modules/.bin/attw', tarball);
    assert.match(stdout, /No problems found/);
  });

  test('it needs no other package, and an install from git builds it', () => {
    const manifest = JSON.parse(read('package.json'));
    assert.equal(manifest.dependencies, undefined);
    for (const peer in manifest.peerDependencies) {
      assert.ok(manifest.peerDependenciesMeta[peer].optional, peer);
    }
    assert.equal(manifest.scripts.prepare, manifest.scripts.build);
  });

  test('it carries the notices of what is compiled and bundled in', () => {
    const holders = [
      'Backlit authors',
      'Emscripten authors',
      'Rich Felker',
      'LLVM',
      'G-Truc',
      'Sindre Sorhus',
    ];
    for (const holder of holders) assert.ok(read('dist/LICENSES.txt').includes(holder), holder);
    assert.match(read('lib/LICENSES.txt'), /css-what\n=+\n[^=]*Copyright/);
  });

  test('its dist/ is a full install for a script tag', async (t) => {
    const site = await serve({
      folder: join(installed, 'dist'),
      routes: { '/': '<body id="host"><script src="/backlit.js"></script>' },
    });
    t.after(site.close);
    const page = await open(t);
    await page.goto(site.origin);
    const { renderer } = await page.mount({ scene: 'anodize', text: 'A', paused: true });
    assert.equal(renderer, 'worker');
    assert.deepEqual(page.messages, []);
  });

  for (const [type, load] of [
    ['module', 'await import'],
    ['commonjs', 'require'],
  ]) {
    test(`each entry loads on a server, as ${type}`, async () => {
      const script = `${load}('backlit/element');
        const { mount } = ${load}('backlit');
        const { Backlit } = ${load}('backlit/react');
        const { createElement } = ${load}('react');
        const { renderToString } = ${load}('react-dom/server');
        const props = { scene: 'anodize', color: 'red', id: 'hero', 'data-part': 'top' };
        console.log(typeof mount, renderToString(createElement(Backlit, props, 'Hello')));`;
      const result = await execute(folder, process.execPath, `--input-type=${type}`, '-e', script);
      assert.equal(result.stdout, 'function <div id="hero" data-part="top">Hello</div>\n');
      assert.equal(result.stderr, '');
    });
  }
}
