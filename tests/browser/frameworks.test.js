// Frameworks, routers, patchers and sliders, which take the DOM to be theirs.
import { build } from 'esbuild';
import { JSDOM, VirtualConsole } from 'jsdom';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { root } from '../../tools/shell.ts';
import { framesPass, open, SCRIPT, until } from '../support/page.js';
import { assertSky, SKY, skyShows, STILL_SKY } from '../support/sky.js';

const WHITE = [255, 255, 255];
const HERO = { x: 100, height: 100 };
const STYLE =
  '<style>body{margin:0;color:gray} .hero{height:100px;margin:0;list-style:none}</style>';
const TAG_OPTIONS = 'data-scene="constellation" data-background="#05070f" data-controls="false"';
const DARK_SKY = { ...STILL_SKY, background: '#05070f' };
const tag = (more = 'data-paused') =>
  `<script src="/dist/backlit.js" ${TAG_OPTIONS} ${more}></script>`;
const library = (path) => `<script src="/node_modules/${path}"></script>`;
const html = (head, body) => `<!doctype html><html><head>${head}</head><body>${body}</body></html>`;

async function assertOneQuietScene(page) {
  await skyShows(page, HERO);
  await until(async () => (await page.locator('canvas').count()) === 1, 'one canvas');
  await until(() => page.workers().length === 1, 'one worker');
  assert.deepEqual([page.messages, page.crashes], [[], []]);
}

test('React hydrates a host that the script tag has mounted on', async (t) => {
  const app = (h) => h('section', { className: 'hero', id: 'hero' }, h('h1', null, 'Hi'));
  const contents = `import { createElement } from 'react'; import { hydrateRoot } from 'react-dom/client';
    window.hydrate = () => new Promise((ref) => {
      hydrateRoot(document.querySelector('#app'), createElement('main', { ref }, (${app})(createElement)));
    });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    write: false,
  });
  const page = await open(t, {
    head: `${STYLE}<style>h1{margin:0}</style>${tag('data-paused data-mount="#hero"')}`,
    body: `<div id="app">${renderToString(createElement('main', null, app(createElement)))}</div>`,
  });
  await skyShows(page, HERO);
  await page.addScriptTag({ content: outputFiles[0].text });
  const kept = await page.evaluate(async () => {
    const hero = document.querySelector('#hero');
    return (await window.hydrate()).firstChild === hero;
  });
  assert.ok(kept);
  await assertOneQuietScene(page);
});

test("selectors that count a host's children, and what those inherit, stay as they were", async (t) => {
  const page = await open(t, {
    head: `<style>#host{padding:9px;display:flex;flex-direction:column;zoom:1.5} #host>:not(:last-child){margin-bottom:30px}
      #host>:nth-last-child(2){padding:inherit} body>:last-child{margin-top:50px} div:empty{height:20px}</style>${SCRIPT}`,
    body: '<div id="host"><b>One</b><b>Two</b></div><div id="bare"></div>',
  });
  const state = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('body,div,b')].map((one) => [
        one.outerHTML,
        one.getBoundingClientRect().toJSON(),
      ]),
    );
  const before = await state();
  for (const host of ['#host', '#bare', 'body']) await page.mount(STILL_SKY, host);
  assert.deepEqual(await state(), before);
});

test("a host's container queries, counters, timelines and anchors still reach its children", async (t) => {
  const page = await open(t, {
    head: `<style>#host{container:card/inline-size;counter-reset:n 9;counter-increment:n 80;height:99px;overflow:auto;
        scroll-timeline:--roll;anchor-name:--host;view-transition-name:hero}
      @container card (width>9px){#a{padding:9px}} #b::before{content:counters(n,'.....')}
      @keyframes grow{from{margin-left:50px}} #c{animation:grow both;animation-timeline:--roll}
      #d{position:fixed;position-anchor:--host;top:anchor(bottom)}</style>${SCRIPT}`,
    body: '<div id="host"><b id="a">a</b><b id="b">b</b><b id="c">c</b><b id="d">d</b><p style="height:300px"></p></div>',
  });
  const boxes = async () => {
    await page.picture({ animations: 'allow' });
    return page.$$eval('b', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  };
  const before = await boxes();
  await page.mount(STILL_SKY);
  assert.deepEqual(await boxes(), before);
  await page.evaluate(() => document.startViewTransition().ready);
});

test('a host that a router makes focusable keeps its links, and a child with a slot shows', async (t) => {
  const page = await open(t, {
    body: '<a id="first" href="#">a</a><main id="host"><a id="inside" href="#">b</a></main><a href="#">c</a>',
  });
  await page.mount(STILL_SKY);
  await page.evaluate(() => {
    const host = document.querySelector('#host');
    host.tabIndex = -1;
    host.insertAdjacentHTML('beforeend', '<p slot="footer">Late</p>');
  });
  await page.getByText('Late').waitFor();
  await page.focus('#first');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'inside');
  await until(async () => (await page.getAttribute('#host', 'tabindex')) === '-1');
});

// An <li> can have no shadow root, so its layer is a child.
for (const name of ['section', 'li']) {
  describe(`a <${name}> has its scene after`, () => {
    const next = `<div id="app"><${name} id="host" class="hero"><i>New</i></${name}></div>`;
    const edits = {
      morphdom: [library('morphdom/dist/morphdom-umd.js'), `morphdom(app, next)`],
      idiomorph: [library('idiomorph/dist/idiomorph.js'), `void Idiomorph.morph(app, next)`],
      'an htmx swap': [
        library('htmx.org/dist/htmx.js'),
        `htmx.ajax('GET', '/next', { target: '#app', swap: 'outerHTML' })`,
      ],
      'innerHTML +=': ['', `document.body.innerHTML += '<p></p>'`],
      'its parent is replaced by a clone': ['', `app.replaceWith(app.cloneNode(true))`],
    };
    for (const [edit, [head, code]] of Object.entries(edits)) {
      test(edit, async (t) => {
        const body = next.replace('New', 'Old');
        const page = await open(t, {
          head: STYLE + SCRIPT + head,
          body,
          routes: { '/next': next },
        });
        await page.mount(DARK_SKY);
        await page.evaluate(`{ const next = ${JSON.stringify(next)}; ${code} }`);
        await assertOneQuietScene(page);
        await page.set({ background: 'navy' });
        await skyShows(page, HERO, [0, 0, 128]);
      });
    }
  });
}

test('a host that is dropped does not pass its scene to a neighbour that looks the same', async (t) => {
  const page = await open(t, { head: STYLE + SCRIPT, body: '<div class="hero"></div>'.repeat(2) });
  await page.mount(DARK_SKY, '.hero');
  await page.$eval('.hero', (hero) => hero.replaceWith(document.createElement('span')));
  await until(() => page.server.requests.some((path) => path.includes('heirs')));
  await until(() => page.workers().length === 0);
  assert.equal((await page.picture()).shareUnlike(WHITE), 0);
});

for (const name of ['div', 'li']) {
  test(`Splide's clone of a <${name}> shows its scene, and follows the handle`, async (t) => {
    const slides = ['id="host"', ''].map(
      (id) => `<${name} ${id} class="splide__slide hero"></${name}>`,
    );
    const page = await open(t, {
      head: `${STYLE}<link rel="stylesheet" href="/node_modules/@splidejs/splide/dist/css/splide-core.min.css">
        ${SCRIPT}${library('@splidejs/splide/dist/js/splide.js')}`,
      body: `<div class="splide"><div class="splide__track"><div class="splide__list">${slides.join('')}</div></div></div>`,
    });
    await page.mount(DARK_SKY);
    // The second slide leaves, and the clone of the first comes into view.
    await page.evaluate(`new Splide('.splide', { type: 'loop', perPage: 2, start: 1, clones: 2,
      focus: 0, arrows: false, pagination: false }).mount(), 0`);
    const right = { x: 260, height: 100 };
    await skyShows(page, right);
    assert.equal((await page.picture()).shareUnlike(WHITE, { width: 220 }), 0);
    await page.set({ background: 'navy' });
    await skyShows(page, right, [0, 0, 128]);
    await page.evaluate(() => background.destroy());
    assert.equal((await page.picture()).shareUnlike(WHITE), 0);
    await until(() => page.workers().length === 0);
  });
}

const TURBO = library('@hotwired/turbo/dist/turbo.es2017-umd.js');

test('with its tag in the head, a scene plays on while Turbo replaces the body', async (t) => {
  const head = STYLE + TURBO + tag('');
  const routes = { '/': html(head, '<a href="/two">Go</a>'), '/two': html(head, '<b>Two</b>') };
  const page = await open(t, { routes });
  await page.evaluate(
    () => (window.background = document.querySelector('[data-scene]').controller).ready,
  );
  const [worker] = page.workers();
  for (const [move, arrived] of [
    [() => page.click('a'), 'b'],
    [() => page.goBack(), 'a'],
  ]) {
    await move();
    await page.waitForSelector(arrived);
    await framesPass(page);
    await assertOneQuietScene(page);
    assert.deepEqual(page.workers(), [worker]);
  }
});

test('a soft scene keeps its grain when the body is replaced', async (t) => {
  const page = await open(t, { body: '' });
  await page.mount({ scene: 'anodize', controls: false }, 'body');
  await page.locator('.cover').waitFor();
  await page.evaluate(() => document.body.replaceWith(document.createElement('body')));
  await framesPass(page);
  assert.ok(await page.$eval('.cover', (cover) => cover.width > 0));
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

const routers = {
  'Turbo, which runs scripts again': TURBO,
  'swup, which does not': `${library('swup/dist/Swup.umd.js')}
    <script>addEventListener('DOMContentLoaded', () => new Swup({ animationSelector: false }))</script>`,
};
for (const [name, router] of Object.entries(routers)) {
  test(`a tag in the body leaves and comes back with its page under ${name}`, async (t) => {
    const inner = (content) => html(STYLE + router, `<main id="swup">${content}</main>`);
    const routes = {
      '/': inner(`<div class="hero">${tag()}</div><a href="/two">Go</a>`),
      '/two': inner('<div class="hero"></div><a href="/">Home</a>'),
    };
    const page = await open(t, { routes });
    await skyShows(page, HERO);
    for (const back of [() => page.getByText('Home').click(), () => page.goBack()]) {
      await page.getByText('Go').click();
      await until(() => page.workers().length === 0);
      assert.equal((await page.picture()).shareUnlike(WHITE, HERO), 0);
      await back();
      await assertOneQuietScene(page);
    }
  });
}

test("a site's own new mount on a rebuilt host is the only one", async (t) => {
  const page = await open(t, { head: STYLE + SCRIPT, body: '<div id="host" class="hero"></div>' });
  await page.mount({ ...DARK_SKY, background: 'red' });
  await page.evaluate(() => void (document.body.innerHTML += ''));
  await skyShows(page, HERO, [255, 0, 0]);
  await page.mount(DARK_SKY);
  await assertOneQuietScene(page);
});

test('a tag waits for a host that an app renders later', async (t) => {
  const page = await open(t, { head: STYLE + tag('data-paused data-mount=".hero"'), body: '' });
  await until(() => page.messages.length);
  await page.evaluate(() => void (document.body.innerHTML = '<div class="hero"></div>'));
  await skyShows(page, HERO);
  assert.deepEqual(page.messages, ['Backlit: there is no element at ".hero"']);
});

for (const host of ['div', 'body']) {
  test(`it runs on a <${host}> in an iframe, and watches that window`, async (t) => {
    const inner = `${STYLE}<div style='height:200px'></div><p style='height:900px'></p>`;
    const page = await open(t, {
      head: STYLE + SCRIPT,
      body: `<iframe style="border:0" width="400" height="200" srcdoc="${inner}"></iframe>`,
    });
    await page.evaluate(
      ([host, sky]) =>
        (window.background = Backlit.mount(frames[0].document.querySelector(host), sky)).ready,
      [host, { ...SKY, count: 2500, links: 6, spin: 0, tilt: 0, twinkle: 0 }],
    );
    assert.deepEqual([(await page.stats()).renderer, (await page.stats()).width], ['worker', 400]);
    await page.mouse.move(80, 100, { steps: 2 });
    await until(async () => {
      const picture = await page.picture();
      const light = (x) => picture.mean((pixel) => pixel[1], { x, y: 60, width: 80, height: 80 });
      return light(40) > 1.5 * light(290);
    }, 'a glow under the pointer');
    await page.$eval('iframe', (frame) => frame.remove());
    await until(() => page.workers().length === 0);
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });
}

test('a running host that a portal moves into an iframe goes on there', async (t) => {
  const page = await open(t, {
    head: STYLE + SCRIPT,
    body: `<iframe style="border:0" width="480" srcdoc="${STYLE}"></iframe><div id="host" class="hero"></div>`,
  });
  await page.mount(DARK_SKY);
  await page.$eval('#host', (host) => frames[0].document.body.append(host));
  await skyShows(page, HERO);
  assertSky(await page.picture(), HERO);
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});

test('in jsdom nothing throws or is logged, and stats says fallback', async () => {
  const said = [];
  const virtualConsole = new VirtualConsole();
  for (const kind of ['error', 'warn', 'jsdomError'])
    virtualConsole.on(kind, (what) => said.push(what));
  const { window } = new JSDOM('<h1>Hi</h1><backlit-scene scene="anodize"></backlit-scene>', {
    runScripts: 'outside-only',
    virtualConsole,
  });
  window.eval(readFileSync(`${root}/dist/backlit.js`, 'utf8'));
  const mounted = window.Backlit.mount('h1', { ...SKY, color: 'red', text: '404' });
  for (const background of [mounted, window.document.querySelector('backlit-scene').controller]) {
    await background.ready;
    background.set({ speed: 2 });
    assert.equal((await background.stats()).renderer, 'fallback');
    background.destroy();
  }
  assert.equal(window.document.querySelector('h1').outerHTML, '<h1>Hi</h1>');
  assert.deepEqual(said, []);
});

test("a router that restores the theme after a swap starts none of the page's transitions", async (t) => {
  const style = '<style>body{transition:color 9s} .dark body{color:white}</style>';
  const element =
    '<backlit-scene scene="constellation" paused style="height:99px">A</backlit-scene>';
  const page = await open(t, { head: style + SCRIPT, body: element });
  const started = await page.evaluate(async (element) => {
    const { classList } = document.documentElement;
    const frames = async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    };
    const kept = document.querySelector('backlit-scene');
    await kept.controller.ready;
    classList.add('dark');
    document.getAnimations().forEach((animation) => animation.finish());
    await frames();
    classList.remove('dark');
    document.body.innerHTML = element;
    document.body.append(kept);
    for (let turn = 0; turn < 9; turn++) await null;
    classList.add('dark');
    let count = 0;
    document.body.ontransitionrun = ({ target }) => (count += target === document.body);
    await frames();
    return count + document.body.getAnimations().length;
  }, element);
  assert.equal(started, 0);
});
