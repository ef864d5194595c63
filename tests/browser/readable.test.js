// Text in front of a scene is legible, with no option given.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, SCRIPT, sleep, until } from '../support/page.js';
import { gap, luminance } from '../support/picture.js';
import { boundsOfText, seenContrast, worstContrast } from '../support/readable.js';
import { assertSky, NIGHT, STILL_SKY } from '../support/sky.js';

const WHITE = [255, 255, 255];
const THICKET = { ...STILL_SKY, count: 3000, links: 8, starSize: 4, linkWidth: 3 };
/** Near white in the middle of the box. */
const BRIGHT = { scene: 'anodize', seed: 1, paused: true, controls: false, color: '#fed' };
const INK = '\u2588'.repeat(12);
const styled = (css) =>
  `<style>body{margin:0;color:white;font:16px/1.2 monospace} #t{margin:140px 150px}${css}</style>${SCRIPT}`;
const hosting = (html) => `<div id="host" style="position:fixed;inset:0">${html}</div>`;

async function assertReads(page, selector = '#t', ratio = 4.5) {
  await page.stats();
  const worst = await seenContrast(page, selector);
  assert.ok(worst >= ratio, `${worst.toFixed(2)}:1`);
}

const PAINTS = {
  'white text': [''],
  'gradient text': ['#t{background:linear-gradient(90deg,#f8c,#8df) text;color:transparent}'],
  'text at 70% opacity': ['#t{opacity:.7}'],
  'a translucent colour, in oklch': ['#t{color:oklch(95% .05 90/.75)}'],
  'text on a translucent card': [
    'div div{background:#fff3;padding:1px}',
    `<div><p id="t">${INK}</p></div>`,
  ],
  'dark text on a frosted card': [
    'div div{background:#fff7;color:#222;padding:1px}',
    `<div><p id="t">${INK}</p></div>`,
  ],
  'text in an SVG': [
    '',
    `<svg width="480" height="320"><text id="t" x="150" y="155" fill="#ddd">${INK}</text></svg>`,
  ],
  'a link with an icon': ['#t{background:url(data:,) no-repeat right}'],
  "a component's own text": [
    '',
    `<div><template shadowrootmode="open"><p id="t" style="margin:140px 150px">${INK}</p></template></div>`,
  ],
};
for (const [name, [css, html = `<p id="t">${INK}</p>`]] of Object.entries(PAINTS)) {
  test(`${name} meets AA as it is seen`, async (t) => {
    const page = await open(t, { head: styled(css), body: hosting(html) });
    const options = name.startsWith('dark') ? THICKET : BRIGHT;
    await page.mount({ ...options, keepReadable: false });
    assert.ok((await seenContrast(page, '#t')) < 4.5, 'the scene is a hard one');
    await page.set({ keepReadable: null, ...(name.startsWith('dark') && { background: 'black' }) });
    await assertReads(page);
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });
}

test('large text is held to 3:1, and no further', async (t) => {
  const page = await open(t, {
    head: styled('#t{font-size:24px}'),
    body: hosting(`<p id="t">${INK}</p>`),
  });
  await page.mount(BRIGHT);
  const worst = await seenContrast(page, '#t');
  assert.ok(worst >= 3 && worst < 3.6, `${worst}`);
});

test('the snippet in a plain page gives a light scene, from the first paint', async (t) => {
  const page = await open(t, { head: '', body: '' });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/dist\/(?!backlit)/, (route) => held.then(() => route.continue()));
  page.server.routes['/'] = `<!doctype html><meta charset="utf-8"><body>
    <script src="/dist/backlit.js" data-scene="constellation" data-paused></script><p id="t">${INK}</p>`;
  await page.reload();
  assert.equal(gap((await page.picture()).at(300, 200), WHITE), 0);
  release();
  await page.evaluate(() => (window.background = document.scripts[0].controller).ready);
  assertSky(await page.picture(), { y: 60, height: 200 }, WHITE);
  await assertReads(page);
});

test('the backdrop stays dark with no text, with text on a card, and when the site chose it', async (t) => {
  const page = await open(t, {
    body: hosting('<p hidden>Dark</p><button style="background:white">Go</button>'),
  });
  const corner = { x: 380, y: 240 };
  await page.mount(STILL_SKY);
  assertSky(await page.picture(), corner);
  await page.$eval('p', (text) => (text.hidden = false));
  await page.stats();
  assertSky(await page.picture(), corner, WHITE);
  await page.set({ keepReadable: 'none' });
  assertSky(await page.picture(), corner);
  await page.set({ keepReadable: 'auto', preset: 'ember' });
  assert.ok(luminance((await page.picture()).at(479, 319)) < 0.1);
  assert.ok((await worstContrast(page, 'p')) >= 4.5);
});

test('where contrast is already enough, not a pixel changes', async (t) => {
  const page = await open(t, { head: styled(''), body: hosting(`<p id="t">${INK}</p>`) });
  for (const [preset, color] of [
    ['graphite', 'white'],
    ['pearl', 'black'],
  ]) {
    await page.$eval('#t', (text, color) => (text.style.color = color), color);
    await page.mount({ ...BRIGHT, color: null, preset, keepReadable: 'none' });
    assert.ok((await seenContrast(page, '#t')) > 5);
    const untouched = await page.snapshot();
    await page.set({ keepReadable: 'auto' });
    assert.equal((await page.snapshot()).shareChanged(untouched), 0, preset);
    await page.evaluate(() => background.destroy());
  }
});

test('on a dense scene the shade has no edge, and keeps the hue', async (t) => {
  const page = await open(t, { head: styled(''), body: hosting(`<p id="t">${INK}</p>`) });
  await page.mount({ ...BRIGHT, color: '#9cf', saturation: 0, contrast: 0, grain: 0 });
  const calmed = await page.snapshot();
  assert.ok(gap(calmed.at(200, 150), calmed.at(479, 0)) > 50);
  assert.equal(
    calmed.mean((pixel, x, y) => gap(pixel, calmed.at(x + 4, y + 4)) > 8, {
      width: 470,
      height: 310,
    }),
    0,
  );
  assert.equal(
    calmed.mean(([red, green, blue]) => red < green && green < blue),
    1,
  );
});

test('text that cannot reach the ratio, or has an image for a colour, gets the backdrop', async (t) => {
  for (const css of ['#t{color:#666}', '#t{background:url(data:,) text;color:transparent}']) {
    const page = await open(t, { head: styled(css), body: hosting(`<p id="t">${INK}</p>`) });
    await page.mount({ ...THICKET, background: `rgb(${NIGHT})` });
    const bounds = await page.$eval('#t', boundsOfText);
    assert.equal(
      (await page.snapshot()).mean((pixel) => luminance(pixel) > luminance(NIGHT) + 0.002, bounds),
      0,
      css,
    );
  }
});

test('text that arrives late, or changes colour under the pointer, is followed in a running scene', async (t) => {
  const page = await open(t, {
    head: styled('#t:hover{color:#aaa}'),
    body: '<div id="app"></div>',
  });
  await page.mount({ ...BRIGHT, paused: false, speed: 0.001, time: 12, maxFps: 5 }, 'body');
  await sleep(300);
  await page.$eval('#app', (app, ink) => (app.innerHTML = `<p id="t">${ink}</p>`), INK);
  await until(async () => (await seenContrast(page, '#t')) >= 4.5, 'contrast');
  await page.hover('#t');
  await until(async () => (await seenContrast(page, '#t')) >= 4.5, 'contrast under the pointer');
});

test('text beside the host counts if it is in front, and not if it passes behind', async (t) => {
  const page = await open(t, { head: styled(''), body: `${hosting('')}<p id="t">${INK}</p>` });
  await page.mount({ ...BRIGHT, keepReadable: 'none' });
  const untouched = await page.snapshot();
  await page.set({ keepReadable: 'auto' });
  assert.equal((await page.snapshot()).shareChanged(untouched), 0);
  await page.$eval('#host', (host) => (host.style.zIndex = -1));
  await assertReads(page);
});

test('a long article has its column calmed, and scrolling it measures nothing', async (t) => {
  const paragraphs = `<p>Some <b>bold</b> words</p>`.repeat(1700);
  const page = await open(t, {
    head: styled('article{width:170px;margin:auto} #t{margin:0;color:#ccc}'),
    body: `<article>${paragraphs}<p id="t">${INK}</p></article>`,
    initScript: () => {
      const { getBoundingClientRect } = Range.prototype;
      window.measured = 0;
      Range.prototype.getBoundingClientRect = function () {
        window.measured++;
        return getBoundingClientRect.call(this);
      };
    },
  });
  const measured = () => page.evaluate('measured');
  await page.mount(BRIGHT, 'body');
  await until(
    async () =>
      (await measured()) > 5000 && (await measured()) === (await sleep(200), await measured()),
  );
  await page.stats();
  const [before, picture] = [await measured(), await page.snapshot()];
  await page.evaluate(() => (scrollTo(0, 1e6), new Promise(requestAnimationFrame)));
  await page.stats();
  assert.equal(await measured(), before);
  assert.equal((await page.snapshot()).shareChanged(picture), 0);
  await assertReads(page);

  const scanned = await measured();
  await page.$eval('#t', (text) => text.append('!'));
  await page.stats();
  const forTheChange = (await measured()) - scanned;
  assert.ok(forTheChange > 0 && forTheChange < 10, `${forTheChange} measurements for one edit`);
});

test('a fixed bar is followed as the scene scrolls under it', async (t) => {
  const page = await open(t, {
    head: styled('#t{position:fixed;z-index:1;top:0;margin:0 150px}'),
    body: `<p id="t">${INK}</p><div id="host" style="height:900px"></div>`,
  });
  await page.mount(BRIGHT);
  await page.evaluate(() => scrollTo(0, 560));
  await until(async () => (await seenContrast(page, '#t')) >= 4.5, 'contrast');
});

test('over a transparent background it allows for the page behind', async (t) => {
  const page = await open(t, {
    head: styled('html{background:#246}'),
    body: hosting(`<p id="t">${INK}</p>`),
  });
  await page.mount({ ...THICKET, background: 'transparent' });
  await assertReads(page);
  assert.ok(
    (await page.snapshot()).mean((pixel) => pixel[3] < 20) > 0.01,
    'it is still see-through',
  );
});

test("a picture behind is taken to suit the text in front, and not the host's own colour", async (t) => {
  const page = await open(t, {
    head: styled('#host{background:linear-gradient(#012,#012);color:black} #t{color:white}'),
    body: hosting(`<p id="t">${INK}</p>`),
  });
  await page.mount({ ...STILL_SKY, background: 'transparent' });
  await assertReads(page);
  assert.ok((await page.picture()).shareUnlike([0, 17, 34], { y: 170, height: 40 }) < 0.3);
});

const poster = (color) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="${color}" d="M0 0h1v1H0z"/></svg>`;
for (const color of ['white', 'black']) {
  test(`${color} text meets AA in the fallback, and over a poster`, async (t) => {
    const page = await open(t, {
      head: styled(`#t{color:${color}}`),
      body: hosting(`<p id="t">${INK}</p>`),
      initScript: 'delete WebAssembly.compile',
    });
    await page.mount(BRIGHT);
    await assertReads(page);
    for (const options of [
      { scene: 'lattice', background: 'black' },
      { poster: poster(color), background: null },
    ]) {
      await page.set(options);
      await assertReads(page);
    }
  });
}

test('a dark-mode extension leaves the text legible', async (t) => {
  const page = await open(t, {
    head: styled('body{color:#111;background:white}'),
    body: hosting(`<p id="t">${INK}</p>`),
  });
  await page.mount({ ...BRIGHT, color: null });
  await page.addScriptTag({ url: '/node_modules/darkreader/darkreader.js' });
  await page.evaluate(() => window.DarkReader.enable());
  await until(() =>
    page.$eval('#t', (text) => parseInt(getComputedStyle(text).color.slice(4)) > 180),
  );
  for (const background of [null, 'white']) {
    await page.set({ background });
    await until(async () => (await seenContrast(page, '#t')) >= 4.5, `contrast on ${background}`);
  }
});

test('stats() says when the selector matches nothing', async (t) => {
  const page = await open(t, { body: hosting('<h1>Hi</h1>') });
  assert.match(
    (await page.mount({ ...STILL_SKY, keepReadable: 'h2' })).reason,
    /"h2" matches nothing/,
  );
  assert.doesNotMatch((await page.set({ keepReadable: 'h1' })).reason, /matches nothing/);
});

test('keepReadable follows text that moves, grows, changes colour or arrives later', async (t) => {
  const page = await open(t, {
    size: [720, 400],
    head: `<style>h1{color:white;margin:0} .dim h1{color:#999}</style>${SCRIPT}`,
    body: '<div id="host" style="position:fixed;inset:0"><div id="gap"></div><h1>Hello</h1></div>',
  });
  await page.mount({ ...THICKET, keepReadable: 'none' });
  const untouched = await page.snapshot();
  assert.ok((await worstContrast(page, 'h1')) < 2);
  await page.set({ keepReadable: 'h1, p' });
  assert.ok((await worstContrast(page, 'h1')) >= 4.5);
  const calmed = await page.snapshot();
  const { x, width } = await page.$eval('h1', boundsOfText);
  const limit = Math.ceil(x + width + Math.hypot(720, 400) / 2);
  assert.equal(calmed.shareChanged(untouched, { x: limit }), 0, 'it ends within half the diagonal');
  assert.ok(
    calmed.shareUnlike(NIGHT, { width: 80, height: 36 }) > 0.2,
    'the scene still shows there',
  );

  const changes = [
    ['h1', () => (document.querySelector('#gap').style.height = '300px')],
    ['h1', () => document.querySelector('h1').append(' there, in a longer line')],
    ['h1', () => document.documentElement.classList.add('dim')],
    [
      'p',
      () =>
        (document.querySelector('#gap').innerHTML =
          '<p style="color:#000;text-align:right">Dark</p>'),
    ],
  ];
  for (const [selector, change] of changes) {
    await page.evaluate(change);
    await until(async () => (await worstContrast(page, selector)) >= 4.5, change, 10000);
  }
});

test('keepReadable follows scrolling over a fixed scene', async (t) => {
  const page = await open(t, { body: '<p style="color:white;margin:1500px 0">Far down</p>' });
  await page.mount({ ...THICKET, keepReadable: 'p' }, 'body');
  await page.evaluate(() => scrollTo(0, 1350));
  await until(async () => (await worstContrast(page, 'p')) >= 4.5, 'contrast', 10000);
});

test('a theme that is easing from light to dark puts no fog behind its text', async (t) => {
  const css =
    'body{color:#222;--page:#fff;transition:color 600s steps(1,end)} .dark{color:#eee;--page:#000}';
  const page = await open(t, { head: styled(css), body: hosting(`<p id="t">${INK}</p>`) });
  await page.mount({ ...STILL_SKY, count: 0, background: 'var(--page)' });
  await page.evaluate(() => document.body.classList.add('dark'));
  await until(async () => luminance((await page.snapshot()).at(2, 2)) < 0.5, 'the new backdrop');
  assert.equal((await page.snapshot()).shareUnlike([0, 0, 0]), 0);
  await page.set({ count: 3000, links: 8 });
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await until(async () => (await seenContrast(page, '#t')) >= 4.5, 'the text to read');
});
