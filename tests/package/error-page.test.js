// The `backlit page` command of the installed package, and the pages that it writes.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { common, scenes } from '../../tools/catalog.ts';
import { root } from '../../tools/shell.ts';
import { isInLogo, SVGS } from '../support/logos.js';
import { open, until } from '../support/page.js';
import { contrast, gap } from '../support/picture.js';
import { ISOLATED } from '../../tools/browser/server.ts';
import { execute, installPackage } from './install.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const NOT_FOUND = ['--scene', 'anodize', '--text', '404'];
const STILL = ['--seed', '1', '--paused'];
const BUNGEE = `${root}node_modules/@fontsource/bungee/files/bungee-latin-400-normal.woff2`;
const DEEP = '/some/deep/missing/page';

const { folder } = await installPackage();
const COMMAND = join(folder, 'node_modules/.bin/backlit');
const backlit = (...args) => execute(folder, COMMAND, ...args);
const svg = (shape) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">${shape}</svg>`;
writeFileSync(join(folder, 'disc.svg'), svg('<circle cx="1" cy="1" r="1"/>'));
writeFileSync(join(folder, 'green.svg'), svg('<rect width="2" height="2" fill="#0f0"/>'));
writeFileSync(join(folder, 'bare.svg'), '<svg><circle r="1"/></svg>');
writeFileSync(
  join(folder, 'utf-16.svg'),
  `\ufeff${svg('<circle cx="1" cy="1" r="1"/>')}`,
  'utf16le',
);
writeFileSync(join(folder, 'unclosed.svg'), svg('<g>'));
writeFileSync(join(folder, 'page.png'), '<!doctype html><title>Not found</title>');
writeFileSync(
  join(folder, 'half.png'),
  PNG.sync.write(new PNG({ width: 9, height: 9 })).subarray(0, 45),
);
writeFileSync(join(folder, 'half.woff2'), readFileSync(BUNGEE).subarray(0, 5000));
writeFileSync(join(folder, 'half.ttf'), Buffer.from('\0\x01\0\0\0\x09'.padEnd(60, '\0')));
const SEA = `// </script><!-- "' &amp; é
uniform float level; // 0..1 = 0.2
void mainImage(out vec4 color, vec2 at) {
  color = at.x < 100.0 ? vec4(level, 0, 1, 1) : texture(iChannel1, vec2(0.5));
}`;
const exported = { Shader: { renderpass: [{ type: 'image', code: SEA, inputs: [] }] } };
writeFileSync(join(folder, 'sea.glsl'), SEA.replaceAll('\n', '\r\n'));
writeFileSync(join(folder, 'sea.json'), `\ufeff${JSON.stringify(exported)}`, 'utf16le');
writeFileSync(join(folder, 'half.json'), JSON.stringify(exported).slice(0, 60));
writeFileSync(join(folder, 'huge.png'), Buffer.alloc(2_000_001));

/** Serves the page as a broken site would: deep down, with status 500 and the policy it reported. */
async function show(t, args, { headers, ...settings } = {}) {
  const { stdout: html, stderr } = await backlit('page', ...args);
  const policy = stderr.trim().split('\n').pop();
  assert.match(policy, /^default-src 'none'; /);
  const page = await open(t, { head: '', size: [390, 640], ...settings });
  page.server.requests.length = 0;
  page.server.routes[DEEP] = (_, response) => {
    const all = { 'Content-Type': 'text/html', 'Content-Security-Policy': policy, ...headers };
    response.writeHead(500, all).end(html);
  };
  await page.goto(page.server.origin + DEEP);
  return page;
}

/** Waits for the scene, and returns where it runs. The page must have asked and said nothing. */
async function rendererOf(page) {
  await page.evaluate(
    () => (window.background = document.querySelector('[data-scene]').controller).ready,
  );
  assert.deepEqual([...page.messages, ...page.crashes], []);
  assert.deepEqual(
    page.server.requests.filter((path) => path !== DEEP && path !== '/'),
    [],
  );
  return (await page.stats()).renderer;
}

/** The share of the figure's box that has colour in it. */
async function colorfulShare(page) {
  const picture = await page.picture({ clip: await page.locator('#figure').boundingBox() });
  return picture.mean(
    ([...rgba]) => Math.max(...rgba.slice(0, 3)) - Math.min(...rgba.slice(0, 3)) > 50,
  );
}

async function refusalOf(...args) {
  const { code, stdout, stderr } = await backlit(...args).catch((error) => error);
  assert.deepEqual({ code, stdout }, { code: 1, stdout: '' }, args.join(' '));
  assert.match(stderr, /^(Backlit: .*\n)+$/);
  return stderr;
}

test('npx writes the page that is otherwise printed, and it works from disk', async (t) => {
  await execute(folder, 'npx', '--no', 'backlit', 'page', ...NOT_FOUND, '-o', 'public/404.html');
  const path = join(folder, 'public/404.html');
  assert.equal(readFileSync(path, 'utf8'), (await backlit('page', ...NOT_FOUND)).stdout);
  const size = gzipSync(readFileSync(path)).length;
  assert.ok(size <= 80_000, `${size} bytes gzipped`);

  const page = await open(t, { head: '' });
  await page.goto(pathToFileURL(path).href);
  // Chromium starts no module worker for a file.
  assert.match(await rendererOf(page), /worker|page/);
  await until(async () => (await colorfulShare(page)) > 0.05, 'colour in the letters');
});

test('the page holds what a finish needs, under its own policy', async (t) => {
  const page = await show(t, [...NOT_FOUND, '--fade', 'left,right', '--fade-size', '1']);
  assert.equal(await rendererOf(page), 'worker');
  // Half way through both fades, a quarter of the layer is left.
  const snapshot = await page.snapshot();
  assert.ok(Math.abs(snapshot.at(snapshot.width / 2, 0)[3] - 64) < 3);
  assert.ok((await colorfulShare(page)) < 0.05);
});

test('the page is accessible, says 404 once, and can be paused', async (t) => {
  const page = await show(t, NOT_FOUND);
  assert.equal(await rendererOf(page), 'worker');
  assert.equal(await page.title(), 'Page not found');
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send('Accessibility.getFullAXTree');
  const spoken = nodes.filter(({ role }) => role?.value === 'StaticText');
  assert.equal(spoken.filter(({ name }) => name.value === '404').length, 1);
  const pause = page.getByRole('button', { name: 'Pause' });
  assert.ok((await pause.boundingBox()).y > 580, 'it is in the corner of the screen');
  await pause.click();
  assert.match((await page.stats()).reason, /paused/);
  await page.evaluate(AXE);
  assert.deepEqual((await page.evaluate(() => window.axe.run({ preload: false }))).violations, []);
});

for (const { name } of scenes) {
  test(`${name} fills a page that has no text, under the reported policy`, async (t) => {
    const page = await show(t, ['--scene', name, ...STILL], { size: [320, 480] });
    assert.equal(await rendererOf(page), 'worker');
    const picture = await page.snapshot();
    assert.deepEqual([picture.width, picture.height], [320, 480]);
    assert.ok(picture.shareUnlike(picture.at(160, 240)) > 0.001);
  });
}

test('a page holds its own effect, and no other', async (t) => {
  const args = ['--scene', 'anodize', '--effect', 'pixelate', '--effect-size', '20', ...STILL];
  const page = await show(t, [...args, '--keep-readable', 'none']);
  assert.equal(await rendererOf(page), 'worker');
  const picture = await page.snapshot();
  assert.equal(picture.shareUnlike(picture.at(0, 0), { width: 20, height: 20 }, 0), 0);
  assert.equal((await page.content()).match(/float\(1234\)/g).length, 1);
});

test("each way of running works: pthreads, the page's thread, and the fallback", async (t) => {
  const stars = ['--scene', 'constellation', '--text', '404', ...STILL];
  for (const [threads, more] of [
    [2, ['--threads', '2']],
    [1, []],
  ]) {
    const isolated = await show(t, [...stars, ...more], { headers: ISOLATED });
    assert.equal(await rendererOf(isolated), 'worker');
    assert.equal((await isolated.stats()).threads, threads);
  }

  const onPage = await show(t, [...NOT_FOUND, ...STILL, '--no-worker']);
  assert.equal(await rendererOf(onPage), 'page');
  assert.ok((await colorfulShare(onPage)) > 0.05);

  const initScript = 'delete WebAssembly.compile';
  const fallback = await show(t, [...NOT_FOUND, '--poster', 'green.svg'], { initScript });
  const green = async () => (await fallback.picture()).mean(([red, green]) => green - red > 200);
  await until(async () => (await green()) > 0.02, 'the poster in the letters');
});

for (const file of ['disc.svg', 'utf-16.svg']) {
  test(`a mask from a local file goes into the page: ${file}`, async (t) => {
    const page = await show(t, ['--scene', 'anodize', '--mask', file, ...STILL]);
    assert.equal(await rendererOf(page), 'worker');
    const picture = await page.snapshot();
    const disc = (Math.PI * (0.68 * picture.height) ** 2) / 4 / (picture.width * picture.height);
    assert.ok(Math.abs(picture.shareUnlike(picture.at(0, 0)) - disc) < 0.02);
  });
}

test('a mask shows without JavaScript, on transparency or on a plain ground', async (t) => {
  const card = [800, 400, 100];
  const cases = {
    'only a viewBox': [600, 200, 0],
    'a white rectangle behind': card,
    'white on a brand colour': card,
  };
  for (const [name, [across, down, margin]] of Object.entries(cases)) {
    const args = ['--scene', 'anodize', '--mask', SVGS[name]];
    const page = await show(t, args, { javaScriptEnabled: false });
    const picture = await page.picture({ clip: await page.locator('#figure img').boundingBox() });
    assert.ok(picture.width > 300);
    const wrong = picture.mean((pixel, x, y) => {
      const place = [(x / picture.width) * across - margin, (y / picture.height) * down - margin];
      return contrast(pixel, [10, 10, 10]) > 3 !== isInLogo(...place);
    });
    assert.ok(wrong < 0.03, `${name}: ${wrong}`);
  }
});

test('a logo and a font file go into the page, under its own policy', async (t) => {
  const args = ['--scene', 'anodize', '--text', 'Oil', ...STILL];
  const page = await show(t, [...args, '--logo', 'green.svg', '--font-file', BUNGEE]);
  assert.equal(await rendererOf(page), 'worker');
  const { x, y, width, height } = await page.locator('#logo').boundingBox();
  assert.equal(gap((await page.picture()).at(x + width / 2, y + height / 2), [0, 255, 0]), 0);

  // The answer comes from the library, on a page that has the font in the usual way.
  const picture = await page.snapshot();
  const face = `@font-face { font-family: Bungee; src: url(/${BUNGEE.slice(root.length)}) }`;
  const box = await page.locator('#figure').boundingBox();
  const body = `<style>${face}</style><div id="host" style="width:${box.width}px;height:${box.height}px"></div>`;
  const alone = await open(t, { body });
  await alone.mount({ scene: 'anodize', text: 'Oil', seed: 1, paused: true });
  const differs = async () => picture.shareChanged(await alone.snapshot(), {}, 40);
  assert.ok((await differs()) > 0.05);
  await alone.set({ font: 'Bungee' });
  await until(async () => (await differs()) < 0.01, 'the same letters');

  const typed = await backlit('page', ...args, '--font', BUNGEE);
  assert.equal(typed.stdout, (await backlit('page', ...args, '--font-file', BUNGEE)).stdout);
});

for (const file of ['sea.glsl', 'sea.json']) {
  test(`a shader goes into the page with its picture: ${file}`, async (t) => {
    const args = ['--scene', 'shader', '--uniforms', 'level: 0.6', '--channel1', 'green.svg'];
    const more = ['--channel0', 'Noise', '--keep-readable', 'none', ...STILL];
    const page = await show(t, [...args, ...more, '--file', file]);
    assert.equal(await rendererOf(page), 'worker');
    const picture = await page.snapshot();
    assert.ok(gap(picture.at(50, 50), [153, 0, 255]) <= 1);
    assert.ok(gap(picture.at(200, 50), [0, 255, 0]) <= 1);
  });
}

test('a shader that cannot be put into a page is refused with its cause', async () => {
  const cases = [
    [['--file', 'https://example.com/sea.glsl'], /makes no requests/],
    [['--source', 'missing.glsl'], /no such file/],
    [['--file', 'half.json'], /starts as JSON, and is not/],
    [['--file', 'package.json'], /holds no shader/],
    [['--file', 'half.png'], /is not text/],
    [['--file', 'huge.png'], /up to 2 MB/],
    [['--file', 'sea.glsl', '--source', SEA], /only one of them/],
    [['--channel2', 'https://example.com/a.png'], /channel2 .*makes no requests/],
  ];
  for (const [args, expected] of cases) {
    assert.match(await refusalOf('page', '--scene', 'shader', ...args), expected);
  }
});

test('the page says that it was not found, unless its text is the code of another error', async () => {
  const titles = {
    Oops: 'Page not found',
    200: 'Page not found',
    499: 'Page not found',
    502: 'Bad Gateway',
    599: 'Something went wrong',
  };
  for (const [text, title] of Object.entries(titles)) {
    const { stdout } = await backlit('page', '--scene', 'anodize', '--seed=1', '--text', text);
    assert.match(stdout, new RegExp(`<title>${title}</title>[^]*>${title}</h1>\n<p`), text);
  }
});

test('only the parts that the options need are in the file', async () => {
  const has = async (part, ...args) => {
    const { stdout } = await backlit('page', '--scene', 'anodize', ...args);
    return stdout.includes(`.${part}=(()=>`);
  };
  assert.deepEqual([await has('mask', '--text', 'A'), await has('mask')], [true, false]);
  assert.deepEqual([await has('palette', '--colors', 'teal'), await has('palette')], [true, false]);
  for (const part of ['uniforms', 'channel', 'example']) assert.equal(await has(part), false);
  const shader = ['--scene', 'shader', '--file', 'sea.glsl'];
  assert.deepEqual(
    [await has('uniforms', ...shader), await has('example', ...shader)],
    [true, false],
  );
  assert.deepEqual([await has('readable', '--text', 'A'), await has('readable')], [false, true]);
});

test('it reads without JavaScript, on any background and in either scheme', async (t) => {
  const cases = [
    [[], 'light', [10, 10, 10]],
    [['--preset', 'pearl'], 'dark', [255, 255, 255]],
    [['--background', 'color-mix(in srgb, black 53%, white)'], 'light', [120, 120, 120]],
    [['--background', 'light-dark(ivory, navy)'], 'light', [255, 255, 240]],
    [['--background', 'light-dark(ivory, navy)'], 'dark', [0, 0, 128]],
  ];
  for (const [args, colorScheme, paper] of cases) {
    const page = await show(t, [...NOT_FOUND, ...args], { javaScriptEnabled: false, colorScheme });
    assert.deepEqual((await page.picture()).at(2, 630).slice(0, 3), paper);
    for (const [selector, least] of [
      ['#figure span', 3],
      ['h1', 4.5],
      ['p', 4.5],
      ['a', 4.5],
    ]) {
      const picture = await page.picture({ clip: await page.locator(selector).boundingBox() });
      const share = picture.mean((pixel) => contrast(pixel, paper) >= least);
      assert.ok(share > 0.005, `${selector} with ${args.join(' ')}`);
    }
  }
});

test('`colors` brand the button, and the page does not follow the scheme for them', async (t) => {
  const seen = [];
  for (const colorScheme of ['light', 'dark']) {
    const args = [...NOT_FOUND, '--colors', '#0d9488, #f97316'];
    const page = await show(t, args, { javaScriptEnabled: false, colorScheme });
    const { x, y, height } = await page.locator('a').boundingBox();
    const picture = await page.picture();
    seen.push([picture.at(2, 630), picture.at(x + 10, y + height / 2)]);
  }
  assert.deepEqual(seen[0], seen[1]);
  const [paper, [red, green, blue]] = seen[0];
  assert.ok(Math.max(...paper.slice(0, 3)) < 40 && red + 60 < Math.min(green, blue), `${seen}`);
});

test('what was typed stays text', async (t) => {
  const typed = `</script></title><!-- <img src=x onerror="alert('x')"> &amp; $& 日本 🙂`;
  const home = `/?a="><b>&amp;'`;
  const words = ['title', 'message', 'home-label', 'text', 'seed'].flatMap((name) => [
    `--${name}`,
    typed,
  ]);
  const page = await show(t, ['--scene', 'anodize', ...words, '--home', home, '--paused']);
  assert.equal(await rendererOf(page), 'worker');
  const texts = await page.locator('#figure > span, .label, h1, p, a').allTextContents();
  assert.deepEqual([await page.title(), (await page.stats()).seed, ...texts], Array(7).fill(typed));
  assert.equal(await page.locator('a').getAttribute('href'), home);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test('options are taken as people type them', async () => {
  const { stdout } = await backlit(
    ...'page --scene=Constellation --spin -5 --starSize 2px --controls false --no-interactive'.split(
      ' ',
    ),
    ...['--paused', '--font', '"Fira Sans", Noto Sans JP, serif', '--text', '500', '--home', ''],
  );
  const attributes = [
    'spin="-5"',
    'star-size="2"',
    'controls="false"',
    'interactive="false"',
    'paused="true"',
  ];
  for (const attribute of attributes) assert.ok(stdout.includes(` data-${attribute}`), attribute);
  assert.match(stdout, /<title>Something went wrong</);
  assert.doesNotMatch(stdout, /<a href/);
});

test('every preset and every default is accepted', async () => {
  for (const { name, options, presets } of scenes) {
    const given = [...common, ...options].filter(({ initial }) => initial !== undefined);
    const args = given.map((option) => `--${option.name}=${option.initial}`);
    const { stdout } = await backlit(
      'page',
      '--scene',
      name,
      '--preset',
      presets[0].name,
      '--seed=1',
      ...args,
    );
    assert.ok(stdout.includes(`data-preset="${presets[0].name}"`));
  }
});

test('--help tells every option of a scene', async () => {
  const { stdout: general } = await backlit('--help');
  for (const { name, options } of scenes) {
    assert.ok(general.includes(`\n  ${name} `), name);
    const { stdout } = await backlit('page', '--scene', name, '--help');
    for (const option of options) {
      assert.match(stdout.replaceAll('-', ''), new RegExp(`^ {2}${option.name} `, 'im'));
    }
  }
});

test("a bad option is refused in the library's own words", async (t) => {
  const page = await open(t);
  const cases = [
    { scene: 'anodize', speed: '99', colour: 'red', order: 'rgg' },
    { scene: 'anodize', font: 'a;b' },
    { scene: 'anodize', background: 'blu' },
    { scene: 'anodize', colors: 'red, blu' },
    { scene: 'anodize', keepReadable: 'p[' },
    { scene: 'lattice', seed: '1', primitive: 'hexahedron', stages: 'CCCCCCCC' },
  ];
  for (const options of cases) {
    page.messages.length = 0;
    await page.mount({ ...options, paused: true });
    await page.evaluate(() => background.destroy());
    const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    assert.equal(await refusalOf('page', ...args), `${page.messages.join('\n')}\n`);
  }
});

test('other mistakes are refused with their cause', async () => {
  assert.match(await refusalOf('pgae'), /Did you mean page\?/);
  assert.match(await refusalOf(...NOT_FOUND), /a command must come first/);
  assert.match(await refusalOf('page'), /--scene is needed.*anodize/);
  const cases = [
    [['--scene', 'anodise'], /Did you mean anodize\?/],
    [['--titel', 'Oh'], /Did you mean --title\?/],
    [['--title', 'Not', 'found'], /"found" belongs to no option/],
    [['--title', '--paused'], /--title needs a value/],
    [['--background'], /--background needs a value/],
    [['--color', 'red</style>'], /it must be a CSS color/],
    [['--color', 'rgb(0 0 0 / var(--a))'], /not var\(\)/],
    [['--font', '"</style>"'], /it must be a CSS font/],
    [['--home', ' JavaScript:alert(1)'], /home cannot be/],
    [['--home', 'example.com'], /a URL such as https:/],
    [['--lang', 'not a tag'], /language tag/],
    [['--mask', 'https://example.com/logo.svg'], /makes no requests/],
    [['--assets', '/backlit/'], /makes no requests/],
    [['--mask', 'missing.png'], /no such file/],
    [['--mask', 'package.json'], /ends in \.svg/],
    [['--mask', 'bare.svg'], /needs xmlns/],
    [['--mask', 'unclosed.svg'], /not well-formed.*line 1/],
    [['--mask', 'page.png'], /is not a PNG, JPEG/],
    [['--mask', 'half.png'], /cut short/],
    [['--mask', 'disc.svg', '--text', '404'], /only one of them/],
    [['--poster', 'huge.png'], /up to 2 MB/],
    [['--logo', 'half.png'], /logo cannot be .*cut short/],
    [['--logo', 'node_modules'], /it is not a file/],
    [['--font-file', 'disc.svg'], /is not a WOFF2/],
    [['--font-file', 'half.woff2'], /cut short/],
    [['--font', 'half.ttf'], /cut short/],
    [['--font-file', 'https://example.com/a.woff2'], /makes no requests/],
    [['-o', 'node_modules'], /must name a file/],
  ];
  for (const [args, expected] of cases) {
    assert.match(await refusalOf('page', '--scene', 'anodize', ...args), expected);
  }
});

test('a refusal, or a write that fails halfway, leaves the old file and no other', async () => {
  mkdirSync(join(folder, 'kept'));
  writeFileSync(join(folder, 'kept/404.html'), 'old');
  const args = ['page', ...NOT_FOUND, '-o', 'kept/404.html'];
  await refusalOf(...args, '--speed', 'fast');
  // A limit on the size of files stands in for a full disk.
  const limited = execute(folder, 'sh', '-c', 'ulimit -f 8; exec "$@"', 'sh', COMMAND, ...args);
  await assert.rejects(limited, /output cannot be .*too large/);
  assert.deepEqual(readdirSync(join(folder, 'kept')), ['404.html']);
  assert.equal(readFileSync(join(folder, 'kept/404.html'), 'utf8'), 'old');
});
