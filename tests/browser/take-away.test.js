// From the gallery to a site: the code pasted, the download unzipped, the error page and the manual.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ISOLATED, serve } from '../../tools/browser/server.ts';
import { distPath, scenes } from '../../tools/catalog.ts';
import { root } from '../../tools/shell.ts';
import { openForDownloads, unzipped } from '../support/downloads.js';
import { SVGS } from '../support/logos.js';
import { open, until } from '../support/page.js';
import { contrast, Picture } from '../support/picture.js';
import {
  accessibilityFaults,
  bundle,
  openSite,
  scrollsSideways,
  siteFolder,
} from '../support/site.js';

const HOSTILE = `"'></script><img src=x onerror=alert(1)>\\" &amp; \${x} {y} <!--`;
const STILL = { scene: 'anodize', seed: 'a', grain: 0, paused: true, time: 5 };
const WAYS = ['Script tag', 'Element', 'npm', 'React'];
const BUNGEE = `${root}node_modules/@fontsource/bungee/files/bungee-latin-400-normal.woff2`;
const LOGO = `${root}web/gallery/icon.svg`;
/** It has all that a string, a template or an attribute must escape. The macro needs its line break. */
const SHADER = [
  '// "\'` ${x} &amp; \\n é',
  'uniform float level; // 0..1 = 0.1',
  '#define PICK(a) \\',
  '  (a.x < 0.5 && a.y > 0.3)',
  'void mainImage(out vec4 color, vec2 at) {',
  '  vec2 p = at / iResolution.xy;',
  '  color = vec4(PICK(p) ? vec3(level, p) : texture(iChannel0, p).rgb, 1);',
  '}',
].join('\n');
const OWN_SHADER = {
  scene: 'shader',
  source: `${SHADER}\n// ${HOSTILE}`,
  uniforms: 'level: 0.8',
  // Otherwise a busy machine gives it fewer pixels.
  quality: 1,
  channel0: SVGS['white on a brand colour'],
};
/** The pause button is the library's, and the stage has none. */
const NO_BUTTON = '::part(pause) { display: none }';

/** The scene on the stage, with the caption put away, as it would be on a page of this colour. */
async function stagePicture(page, behind = [0, 0, 0]) {
  const picture = await page.snapshot();
  const { data } = picture;
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3] / 255;
    if (at % 4 < 3) data[at] = Math.round(data[at] * alpha + behind[at % 4] * (1 - alpha));
  }
  return picture;
}

function untilShown(site, expected, what, settings) {
  const differs = async () => (await site.picture(settings)).shareChanged(expected, {}, 3);
  return until(async () => (await differs()) < 0.001, `${what} to show what the stage did`);
}

test('from the gallery to a site', async (t) => {
  const page = await openForDownloads(t, STILL);
  const { press, turn, download } = page;
  const [width, height] = await page.stageSize();

  await t.test('pasted into a page with only a heading', async (t) => {
    const link = page.getByRole('link', { name: 'The whole library' });
    const { folder, names } = unzipped(t, await download(() => link.click()));
    assert.deepEqual(
      names,
      readdirSync(`${root}dist`)
        .map((name) => `backlit/${name}`)
        .sort(),
    );
    const server = await serve({ folder });
    t.after(server.close);
    const site = await open(t, { head: '' });

    async function paste(way) {
      await press(way, 'tab');
      const code = await page.copy('Copy code');
      assert.equal(code, await page.locator('.listing pre').textContent());
      // A bundler takes the module out of the page, as Vite does.
      const inline = /<script type="module">([^]*?)<\/script>/;
      const render = `import { createRoot } from 'react-dom/client';
        createRoot(document.querySelector('#app')).render(<Hero />);`;
      const module = way === 'React' ? `${code}\n${render}` : code.match(inline)?.[1];
      const script = module && (await bundle(module));
      server.routes['/app.js'] = (_, response) =>
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(script);
      const tag = '<script type="module" src="/app.js"></script>';
      const body = way === 'React' ? `<div id="app"></div>${tag}` : code.replace(inline, tag);
      server.routes['/'] = `<!doctype html><body>${body}<h1>My own page</h1>`;
      await site.goto(server.origin);
      await site.getByRole('button').waitFor();
      return code;
    }

    await t.test('code plays, though the visitor paused to look', async () => {
      for (const way of WAYS) {
        await press(way, 'tab');
        assert.doesNotMatch(await page.copy('Copy code'), /paused|time|fps|background/i);
      }
      await paste('Script tag');
      await site.getByRole('button', { name: 'Pause' }).click();
    });

    await t.test('the picture beside the code has no trace of the caption', async (t) => {
      const image = page.locator('.keepsake img');
      await page.locator('.keepsake').scrollIntoViewIfNeeded();
      const base64 = await image.evaluate(async (image) => {
        await image.decode();
        const canvas = document.createElement('canvas');
        Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
        canvas.getContext('2d').drawImage(image, 0, 0);
        return canvas.toDataURL().split(',')[1];
      });
      const picture = new Picture(Buffer.from(base64, 'base64'));
      const size = { width: picture.width };
      const alone = await open(t, { size: [width, height] });
      await alone.mount(STILL);
      assert.equal(picture.shareChanged(await alone.snapshot(size)), 0);
    });

    await press('Hide the caption');
    const looks = {
      'a cut-out of hostile text, in its font': [{ seed: HOSTILE, text: `A\n${HOSTILE}` }, WAYS],
      "another of the gallery's fonts": [{ text: 'Ag', font: 'Instrument Serif' }, ['Element']],
      'a dark scene, with legible text': [{ colors: 'teal, gold' }, WAYS],
      'a shader of hostile text': [OWN_SHADER, WAYS],
      'a shader in a script of its own': [{ ...OWN_SHADER, source: SHADER }, ['Element']],
      'a light one': [{ background: '#fff4e0' }, ['Script tag']],
      'a see-through one': [{ background: 'transparent', opacity: 0.6, fade: 'bottom' }, ['npm']],
    };
    for (const [name, [look, ways]] of Object.entries(looks)) {
      await t.test(`code shows ${name}`, async () => {
        await page.show({ ...STILL, ...look });
        if (look.source) await press('Run it');
        const expected = await stagePicture(page);
        assert.ok(expected.shareUnlike(expected.at(0, 0)) > 0.01);
        // With the body's margins, the code's 60vh is then the size of the stage.
        const { width, height } = expected;
        await site.setViewportSize({ width: width + 16, height: Math.round(height / 0.6) });
        const clip = { x: 8, y: 8, width, height };
        await turn('Keep it paused', true);
        for (const way of ways) {
          const code = await paste(way);
          assert.equal(code.includes('x-shader'), look.source === SHADER);
          const heading = site.getByText('Your headline');
          if (!look.text) {
            const color = await heading.evaluate((text) => getComputedStyle(text).color);
            const ink = color.match(/\d+/g).map(Number);
            const hidden = {
              clip: await heading.boundingBox(),
              style: 'h1 { -webkit-text-fill-color: transparent }',
            };
            await until(async () => {
              return (await site.picture(hidden)).mean((pixel) => contrast(pixel, ink) < 3) === 0;
            }, `legible text in ${way}`);
            // The scene is calmed behind text, and is the stage's own again without it.
            await heading.evaluate((text) => text.remove());
          }
          await untilShown(site, expected, way, { clip, style: NO_BUTTON });
          assert.equal(await site.locator('img').count(), 0);
        }
        assert.deepEqual([...site.messages, ...site.crashes], []);
        assert.equal(await page.locator('img[onerror]').count(), 0);
      });
    }
  });

  await t.test('the download shows the stage: in any folder, and from a disk', async (t) => {
    const stars = { scene: 'constellation', starSize: 6, colors: 'coral', opacity: 0.9 };
    await page.show({ ...STILL, ...stars, text: 'Hi' });
    const expected = await stagePicture(page);
    assert.ok(expected.shareUnlike(expected.at(0, 0)) > 0.005);
    await turn('Keep it paused', true);
    const zip = await download(() => page.locator('.takeaway .primary').dblclick());
    const { folder, names } = unzipped(t, zip, 'any/folder');
    const others = scenes.filter(({ name }) => name !== stars.scene);
    const unwanted = [...others.map(({ name }) => `${name}.wasm`), 'dither.js', 'logo.js'];
    for (const name of unwanted)
      assert.ok(!names.includes(distPath(name).replace('dist', 'backlit')));

    const server = await serve({ folder, headers: ISOLATED });
    t.after(server.close);
    const site = await open(t, { head: '', size: [width, height] });
    site.on(
      'response',
      (response) => response.status() >= 400 && site.messages.push(response.url()),
    );
    const onDisk = pathToFileURL(join(folder, 'any/folder/index.html')).href;
    for (const url of [`${server.origin}/any/folder/`, onDisk]) {
      await site.goto(url);
      await untilShown(site, expected, url, { style: NO_BUTTON });
    }
    assert.ok(!server.requests.some((path) => path.includes('from-disk')));

    // A visitor who has no wasm gets a photo.
    await site.addInitScript('delete WebAssembly.compile');
    await site.goto(`${server.origin}/any/folder/`);
    await until(() => server.requests.some((path) => path.includes('masked')), 'a photo');
    assert.deepEqual(
      site.messages.filter((text) => !/WebAssembly/.test(text)),
      [],
    );
    assert.deepEqual(site.crashes, []);
  });

  await t.test('a shader is whole in the download and in the error page', async (t) => {
    await page.show({ ...STILL, ...OWN_SHADER });
    await press('Run it');
    const expected = await stagePicture(page);
    await turn('Keep it paused', true);
    const { folder, names } = unzipped(t, await download('Download'));
    assert.ok(!names.some((name) => name.startsWith('backlit/example')));
    await press('Error page', 'tab');
    await page.field('Cut-out').fill('');
    writeFileSync(join(folder, '404.html'), await download('Save 404.html'));
    await page.field('Cut-out').fill('Oops');

    const server = await serve({ folder });
    t.after(server.close);
    const site = await open(t, { head: '', size: [expected.width, expected.height] });
    const onDisk = pathToFileURL(join(folder, 'index.html')).href;
    for (const url of [server.origin, onDisk, `${server.origin}/404.html`]) {
      await site.goto(url);
      await site.locator('h1, main').evaluateAll((all) => all.forEach((each) => each.remove()));
      await untilShown(site, expected, url, { style: NO_BUTTON });
    }
    assert.deepEqual([...site.messages, ...site.crashes], []);
  });

  await t.test('the error page is, byte for byte, what the command writes', async () => {
    await page.show({ ...STILL, preset: 'pearl', text: 'Oops', font: 'serif' });
    await turn('Keep it paused', false);
    await press('Error page', 'tab');
    const attach = (name, file) =>
      page.getByRole('group', { name }).locator('input').setInputFiles(file);
    await page.getByRole('textbox', { name: 'Message' }).fill(HOSTILE);
    await attach('Logo', LOGO);
    await attach('Font file', LOGO);
    await press('Save 404.html');
    await page.getByText('icon.svg": what it holds is not a WOFF2').waitFor();
    await attach('Font file', BUNGEE);
    const file = await download('Save 404.html');
    assert.match(`${file}`, /<title>Page not found</);

    const given = `${file}`.match(/<script (data-scene[^>]*)>/)[1].matchAll(/data-([\w-]+)=/g);
    const values = { ...STILL, preset: 'pearl', text: 'Oops', font: 'serif' };
    const names = [...given].map(([, name]) => name).filter((name) => name in values);
    assert.deepEqual(names.toSorted(), ['font', 'grain', 'preset', 'scene', 'seed', 'text']);
    const args = names.map((name) => `--${name}=${values[name]}`);
    const more = ['--message', HOSTILE, '--logo', LOGO, '--font-file', BUNGEE];
    const command = [`${root}lib/backlit.cjs`, 'page', ...args, ...more];
    assert.ok(file.equals(execFileSync(process.execPath, command, { stdio: 'pipe' })));
    assert.match(await page.copy('Copy policy'), /^default-src 'none'.*sha256.*font-src data:$/);
    assert.deepEqual(await accessibilityFaults(page), []);
  });

  await t.test('the command that is shown names the package that is served', async () => {
    await press('npm', 'tab');
    const tarball = await download(() => press('the package', 'link'));
    assert.equal(await page.copy('Copy command'), `npm install ./${tarball.name}`);
    const listing = `${execFileSync('tar', ['-tz'], { input: tarball })}`;
    assert.match(listing, /^package\/lib\/backlit\.cjs$/m);
    for (const link of await page.locator('a[download]').all()) {
      assert.ok(existsSync(join(siteFolder, await link.getAttribute('href'))));
    }
    assert.deepEqual([...page.messages, ...page.crashes, ...page.strays], []);
  });
});

test('the manual has every page of docs/, and no dead link', async (t) => {
  const pages = globSync(`${siteFolder}docs/**/*.html`);
  assert.equal(pages.length, globSync(`${root}docs/**/*.md`).length + 1);
  for (const path of pages) {
    for (const [, href] of readFileSync(path, 'utf8').matchAll(/ (?:href|src)="([^"]*)"/g)) {
      const url = new URL(href, pathToFileURL(path));
      if (url.protocol !== 'file:') continue;
      const target = fileURLToPath(url);
      const file = statSync(target).isDirectory() ? join(target, 'index.html') : target;
      const anchor = url.hash && `id="${decodeURIComponent(url.hash.slice(1))}"`;
      assert.ok(readFileSync(file, 'utf8').includes(anchor), `${href} in ${path}`);
    }
  }

  const page = await openSite(t, 'docs/', { size: [360, 640] });
  await page.getByRole('navigation').getByRole('link', { name: 'API', exact: true }).click();
  await page.getByText('<script src="/backlit/backlit.js" data-scene=').first().waitFor();
  assert.equal(await scrollsSideways(page), false);
  assert.deepEqual(await accessibilityFaults(page), []);
  assert.deepEqual([...page.messages, ...page.strays], []);
});
