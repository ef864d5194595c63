// A site's own shader as an option: the ways to give it, its uniforms, and what trouble gets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { framesPass, open, SCRIPT, until } from '../support/page.js';
import { assertColor, exported, openShader, pass, SIZE, STILL, toy } from '../support/shaders.js';

const KNOBS = toy(
  'tint * amount + vec3(shift, float(steps) / 8.0) * float(on), 1',
  `uniform float amount; // 0..1 = 0.5  How strong.
uniform vec3 tint; // color = #ff0000
uniform vec2 shift; // 0..1 = 0.25, 0.5
uniform int steps; // 1..8
uniform bool on;
uniform float time; // in seconds`,
);
const text = (body) => (_, response) => response.end(body);

test('the script tag takes a file, and the element a child script, which is live', async (t) => {
  const page = await open(t, {
    size: SIZE,
    head: '',
    routes: { '/sea.glsl': text(toy('0, 0, 1, 1')) },
    body: `<div style="position:fixed;inset:0 50% 0 0">${SCRIPT.replace('>', ' data-scene="shader" data-file="/sea.glsl" data-controls="false">')}</div>
      <backlit-scene scene="shader" controls="false" uniforms="tint: var(--brand)" style="position:fixed;inset:0 0 0 50%;--brand:lime">
      <script type="x-shader/x-fragment">${KNOBS}</script></backlit-scene>`,
  });
  const shows = (x, color) =>
    until(async () => `${(await page.picture()).at(x, 9).slice(0, 3)}` === color, color);
  await shows(9, '0,0,255');
  await shows(50, '0,128,0');
  await page.$eval(
    'backlit-scene script',
    (script) => (script.textContent = script.text.replace('= 0.5 ', '= 1 ')),
  );
  await shows(50, '0,255,0');
  assert.deepEqual([page.messages, page.crashes], [[], []]);
  assert.ok(!page.server.requests.some((path) => /example|channel/.test(path)));
});

test('uniforms have defaults, and take values as people type them', async (t) => {
  const page = await openShader(t, { source: KNOBS });
  assertColor(await page.middle(), [0.5, 0, 0]);
  for (const [uniforms, expected] of [
    [{ amount: 0, on: true }, [0.25, 0.5, 0.125]],
    [{ amount: '0', on: 1, shift: [1, 0], steps: 4 }, [1, 0, 0.5]],
    [' Amount : 1; tint: rgb(0, 51, 255);', [0, 0.2, 1]],
    ['amount=0, on=yes, shift=vec2(0.5)', [0.5, 0.5, 0.125]],
    ['{"amount": 1, "tint": [0, 1, 0.5]}', [0, 1, 0.5]],
    ['tint: 00f\namount: .25', [0, 0, 0.25]],
    [{ tint: undefined, amount: null }, [0.5, 0, 0]],
  ]) {
    assertColor(await page.middle({ uniforms }), expected, JSON.stringify(uniforms));
  }
  const { uniforms } = (await page.stats()).details;
  assert.deepEqual(Object.keys(uniforms), ['amount', 'tint', 'shift', 'steps', 'on']);
  assert.deepEqual(JSON.parse(uniforms.amount), {
    kind: 'number',
    size: 1,
    min: 0,
    max: 1,
    initial: '0.5',
    about: 'How strong.',
  });
  assert.deepEqual(page.messages, []);

  await page.set({ uniforms: { amount: 1 } });
  for (const [uniforms, message] of [
    ['amount: 7', /uniforms.amount cannot be "7": it must be a number from 0 to 1/],
    ['amount: 1; tint: nice', /uniforms.tint cannot be "nice": it must be a CSS color/],
    ['amount: 1; shift: 1 0 1', /uniforms.shift .* 2 values/],
    ['amount: 1; tnit: blue', /no such uniform. Did you mean tint\?/],
    ['amount: 1; blue', /uniforms cannot be "blue"/],
  ]) {
    assertColor(await page.middle({ uniforms }), [1, 0, 0], uniforms);
    assert.equal(page.messages.length, 1, uniforms);
    assert.match(page.messages.pop(), message);
  }

  // A shader and its uniforms may change together.
  const source = toy('vec3(level), 1', 'uniform float level;');
  assertColor(await page.middle({ source, uniforms: 'level: 0.75' }), [0.75, 0.75, 0.75]);
  assert.deepEqual(page.messages, []);
});

test('uniforms ease over a duration, in the one run', async (t) => {
  const page = await openShader(t, { source: KNOBS, uniforms: 'amount: 0' });
  const [worker] = page.workers();
  await page.evaluate(() => background.set({ uniforms: 'amount: 1' }, { duration: 20000 }));
  const red = await until(async () => (await page.snapshot()).at(9, 9)[0]);
  assert.ok(red < 200, `${red}`);
  assert.deepEqual(page.workers(), [worker]);
});

test('iColors are the colors as given, and iBackground, iPointer and iScroll are there', async (t) => {
  const source = toy(
    'at.x < 8.0 ? iColors[iColorCount - 1] : at.x < 16.0 ? iColors[3] : at.x < 24.0 ? iBackground : vec4(iPointer, iScroll / 255.0, 1)',
  );
  const body =
    '<div id="host" style="position:fixed;inset:0"></div><div style="height:900px"></div>';
  const page = await openShader(
    t,
    { source, colors: '#010203, navy', background: '#336699' },
    { body },
  );
  const picture = await page.draw();
  assert.deepEqual(
    [0, 8, 16, 24].map((x) => `${picture.at(x, 0).slice(0, 3)}`),
    ['0,0,128', '0,0,128', '51,102,153', '128,128,0'],
  );
  await page.set({ paused: false });
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 40));
  await until(async () => `${(await page.snapshot()).at(30, 0)}` === '0,255,40,255');
});

test("a fault gets one message with the author's pass and line, and the last shader runs on", async (t) => {
  const routes = { '/page': '<!doctype html>', '/big': text(' '.repeat(2.1e6)) };
  const page = await openShader(t, { source: toy('0, 1, 0, 1') }, { routes });
  const many = Array.from({ length: 65 }, (_, index) => `uniform float u${index};`).join('');
  for (const [options, message, where] of [
    [
      { source: `\n\n/* a\r\nb */\n  float x = oops;${toy('1')}` },
      /line 5: 'oops' : undeclared.*\nfloat x = oops;$/,
      ['', 5],
    ],
    [
      { source: 'void main() {\n  float a = round(1.5);\n  gl_FragColor = b;\n}' },
      /line 3: 'b'/,
      ['', 3],
    ],
    [
      {
        source: exported(pass('common', '\nint;;x'), pass('image', toy('1')), pass('B', toy('1'))),
      },
      /Common, line 2: /,
      ['Common', 2],
    ],
    [
      { source: exported(pass('common', '\n\n'), pass('image', toy('1')), pass('C', toy('y'))) },
      /Buffer C, line 2: 'y'/,
      ['Buffer C', 2],
    ],
    [{ source: exported(pass('image', toy('1')), pass('cubemap', '')) }, /cubemap pass/, ['', 0]],
    [{ source: '{"Shader": {"renderp' }, /starts as JSON/],
    [{ source: toy('1', many) }, /more than 64 uniforms/],
    [{ source: ' '.repeat(2.1e6) }, /source cannot be .* up to 2 MB/],
    [{ source: null, file: '/big' }, /file cannot be "\/big": .* up to 2 MB/],
    [{ file: '/gone' }, /file cannot be "\/gone": the server answered 404/],
    [{ file: '/page' }, /no mainImage or main/],
  ]) {
    assertColor(await page.middle(options), [0, 1, 0], `${message}`);
    assert.equal(page.messages.length, 1, `${message}: ${page.messages}`);
    assert.match(page.messages.pop(), message);
    const { error } = (await page.stats()).details;
    if (where) assert.deepEqual([error.pass, error.line], where);
  }
  assertColor(await page.middle({ source: toy('0, 0, 1, 1') }), [0, 0, 1]);
  assert.equal((await page.stats()).details.error, undefined);

  // A cross-fade starts another engine, which must be given the last good one too.
  const [worker] = page.workers();
  await page.evaluate((source) => background.set({ source }, { duration: 50 }), toy('z'));
  await until(() => !page.workers().includes(worker));
  assertColor(await page.middle(), [0, 0, 1]);
  assert.equal(page.messages.length, 1);
  assert.deepEqual(page.crashes, []);
});

test('with no good shader the fallback shows, until there is one', async (t) => {
  const page = await open(t, { size: SIZE });
  const broken = { source: toy('oops', 'uniform float a;'), uniforms: 'a: 1' };
  const { renderer, reason } = await page.mount({ ...STILL, ...broken });
  assert.equal(renderer, 'fallback');
  assert.match(reason, /line 2: 'oops'/);
  assert.equal(page.messages.length, 1);
  assert.ok(!page.server.requests.some((path) => path.includes('on-page')));
  await page.set({ source: toy('1, 1, 0, 1') });
  await until(async () => `${(await page.picture()).at(9, 9)}` === '255,255,0,255');
});

test('a lost context heals once, and the second time gets the fallback', async (t) => {
  const initScript = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      const context = getContext.call(this, kind, settings);
      if (kind === 'webgl2') window.losing = context.getExtension('WEBGL_lose_context');
      return context;
    };
  };
  const source = exported(
    pass('A', toy('0.5')),
    pass('image', toy('texture(iChannel0, at).r, 0, 0, 1'), 'A'),
  );
  const page = await openShader(t, { source, worker: false, paused: false }, { initScript });
  await page.evaluate(() => window.losing.loseContext());
  await framesPass(page);
  assertColor(await page.middle(), [0.5, 0, 0]);
  await page.evaluate(() => window.losing.loseContext());
  await until(async () => (await page.stats()).renderer === 'fallback');
  assert.match((await page.stats()).reason, /drop its WebGL context/);
});

test('a far too heavy shader is never drawn large', async (t) => {
  const heavy =
    'float slow(float x) { for (int i = 0; i < 6000; i++) x = sin(x + float(i)); return x; }';
  const initScript = () => {
    window.largest = 0;
    const { viewport } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.viewport = function (x, y, width, height) {
      window.largest = Math.max(window.largest, width * height);
      viewport.call(this, x, y, width, height);
    };
  };
  const options = {
    source: toy('1, slow(at.x + iTime) > 2.0, 0, 1', heavy),
    quality: 'auto',
    paused: false,
    worker: false,
  };
  const page = await openShader(t, options, { size: [1280, 720], initScript });
  await framesPass(page);
  const largest = await page.evaluate(() => window.largest);
  assert.ok(largest < (1280 * 720) / 20, `${largest}`);
  assertColor((await page.picture()).at(1270, 710), [1, 0, 0]);
});
