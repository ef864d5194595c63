// Shaders in each dialect, and exports, each with a known picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { framesPass, until } from '../support/page.js';
import { assertColor, exported, openShader, pass, SIZE, toy } from '../support/shaders.js';

const [WIDTH, HEIGHT] = SIZE;
const HERE = (channel) => `texelFetch(iChannel${channel}, ivec2(at), 0)`;

/** Red runs to the right and green up, and blue is a quarter of the time. */
const RAMPS = {
  Shadertoy: toy('at / iResolution.xy, iTime / 4.0 * iResolution.z, 0.0'),
  'Shadertoy with its own declarations, from a web page':
    '\uFEFF#version 300 es\r\nprecision\u00a0mediump float;\r\nuniform vec2 iResolution; // größe\r\n' +
    `#if 0\nuniform float iSampleRate;\n#endif\nfloat iScroll = 4.0;${toy('at / iResolution, iTime / \\\n iScroll, 1')}`,
  'Shadertoy with declarations that are switched off': toy(
    'at / iResolution.xy, iTime / 4.0, 1',
    '#ifdef OTHER\nuniform float iTime;\nvoid main() {}\n#endif',
  ),
  'Shadertoy with macros that would break main':
    '#define color fragColor\n#define vec2 mediump vec2\n#define gl_FragCoord 0\n#define xy st\n' +
    'void mainImage(out vec4 color, vec2 at) { color = vec4(at / iResolution.xy, iTime / 4.0, 1); }',
  'Shadertoy with a name that is now reserved': toy(
    'at / iResolution.xy, iChannelTime[3] / sample, 1',
    'float sample = 4.0;',
  ),
  'mainImage as a macro':
    '#define mainImage(o, u) o = vec4(u / iResolution.xy, iGlobalTime / 4.0, 1)',
  'mainImage redefined, to wrap it':
    'void inner(out vec4 c, vec2 p);\nvoid mainImage(out vec4 c, vec2 p) { inner(c, p); c.b /= 4.0; }\n' +
    `#define mainImage inner${toy('at / iResolution.xy, iTime, 1')}`,
  glslCanvas:
    '#ifdef GL_ES\nprecision mediump float;\n#endif\nuniform vec2 u_resolution; uniform float u_time;\n' +
    'varying vec2 v_texcoord;\nvoid main() { gl_FragColor = vec4(v_texcoord.x, gl_FragCoord.y / u_resolution.y, u_time / 4.0, 1); }',
  'GLSL Sandbox, with what only version 1.00 allows':
    'uniform float time; uniform vec2 surfaceSize, mouse; varying vec2 surfacePosition;\n' +
    'float texture = time / 4.0;\nfloat round(float x) { return x; }\n' +
    'void main() { gl_FragColor = vec4(surfacePosition / surfaceSize + mouse, round(texture), 1); }',
  'version 1.00 with derivatives':
    '#extension GL_OES_standard_derivatives : enable\nuniform float time; uniform vec2 resolution;\n' +
    'void main() { gl_FragColor = vec4(gl_FragCoord.xy / resolution, dFdx(gl_FragCoord.x) * time / 4.0, 1); }',
  'version 3.00':
    '\n#version 300 es\nprecision highp float;\nin vec2 v_texcoord; out vec4 o; uniform float u_time;\n' +
    'void main() { o = vec4(v_texcoord, u_time / float(1 << 2), 1); }',
  'an export with Common and a sound': exported(
    pass('image', toy('ramp(at)')),
    pass('sound', 'no GLSL'),
    pass('common', 'vec4 ramp(vec2 p) { return vec4(p / iResolution.xy, iTime / 4.0, 1); }'),
  ),
};

test('each dialect draws its picture', async (t) => {
  const page = await openShader(t);
  for (const [name, source] of Object.entries(RAMPS)) {
    assertColor(await page.middle({ source: toy('1, 0, 1, 1') }), [1, 0, 1]);
    const picture = await page.draw({ source });
    assert.deepEqual(page.messages, [], name);
    for (const [x, y] of [
      [0, 0],
      [50, 7],
      [9, 31],
    ]) {
      assertColor(picture.at(x, y), [(x + 0.5) / WIDTH, 1 - (y + 0.5) / HEIGHT, 0.5], name);
      assert.equal(picture.at(x, y)[3], 255, name);
    }
  }
});

test("Shadertoy's inputs", async (t) => {
  const page = await openShader(t, {}, { timezoneId: 'Asia/Tokyo' });
  const shows = async (source, expected) =>
    assertColor(await page.middle({ source }), expected, source);
  await shows(
    toy('float(iFrame) / 240.0, iTimeDelta * iFrameRate, iSampleRate / 88200.0, 1'),
    [0.5, 1, 0.5],
  );
  await shows(toy('iMouse.xy + iMouse.zw, HW_PERFORMANCE, 1'), [0, 0, 1]);
  await shows(toy('texture(iChannel2, at).gra, 1'), [0, 0, 1]);
  await shows('void mainImage(inout vec4 c, vec2 p) { c.r += c.a; }', [1, 0, 0]);

  const tokyo = () => Temporal.Now.zonedDateTimeISO('Asia/Tokyo');
  const day = (now) => [now.year - 2000, now.month - 1, now.day].join();
  const before = tokyo();
  const date = await page.middle({ source: toy('(iDate.xyz - vec3(2000, 0, 0)) / 255.0, 1') });
  const [hour] = await page.middle({ source: toy('floor(iDate.w / 3600.0) / 255.0') });
  assert.ok(
    [before, tokyo()].some((now) => day(now) === date.slice(0, 3).join()),
    `${date}`,
  );
  assert.ok([before.hour, tokyo().hour].includes(hour), `${hour}`);
  assert.deepEqual(page.messages, []);
});

test('alpha counts only where the background is transparent', async (t) => {
  const page = await openShader(t, { source: toy('1, 0, 0, 0.5') });
  assert.deepEqual(await page.middle({ background: 'blue' }), [255, 0, 0, 255]);
  const [red, green, blue, alpha] = await page.middle({ background: 'transparent' });
  assertColor([red, green + blue, alpha], [1, 0, 0.5]);
  const source = 'void mainImage(out vec4 color, vec2 at) { discard; }';
  assert.deepEqual(await page.middle({ source, background: 'blue' }), [0, 0, 255, 255]);
});

test('buffers run in order, in floats, from zero, and keep their alpha', async (t) => {
  const page = await openShader(t);
  const source = exported(
    pass(
      'image',
      toy(`${HERE(0)}.x - ${HERE(1)}.x, ${HERE(1)}.x - ${HERE(2)}.x, ${HERE(1)}.a - 1000.0, 1`),
      'D',
      'B',
      'A',
    ),
    // D sees this frame's B, B counts the frames, and A sees the last frame's B.
    pass('D', toy(`${HERE(0)}.x + 0.25`), 'B'),
    pass(
      'B',
      toy(`${HERE(0)}.x + 0.5, 0, 0, 1000.125 + (${HERE(0)}.x - 0.5 * float(iFrame))`),
      'B',
    ),
    pass('A', toy(`${HERE(0)}.x`), 'B'),
  );
  assertColor(await page.middle({ source }), [0.25, 0.5, 0.125]);
  await page.set({ paused: false });
  await framesPass(page);
  assertColor(await page.middle({ paused: true }), [0.25, 0.5, 0.125]);
  assert.deepEqual(page.messages, []);
});

test('a running simulation keeps its buffers through a change of quality, and unscaled through a resize', async (t) => {
  const source = exported(
    pass('A', toy(`iFrame == 0 ? vec4(at.x < 16.0, 0, 0, 1) : ${HERE(0)}`), 'A'),
    pass('image', toy(`${HERE(0)}.r, iResolution.x / 255.0, 0, 1`), 'A'),
  );
  const page = await openShader(t, { source, paused: false });
  await framesPass(page);
  await page.set({ quality: 0.25 });
  await framesPass(page);
  assert.equal((await page.stats()).width, WIDTH / 2);
  assert.equal((await page.middle())[1], WIDTH);

  await page.set({ quality: 1 });
  await page.setViewportSize({ width: 128, height: HEIGHT });
  await until(async () => (await page.middle())[1] === 128);
  const picture = await page.draw();
  assert.deepEqual([picture.at(15, 9)[0], picture.at(16, 9)[0]], [255, 0]);
});

test('filter and wrap come from the export', async (t) => {
  const page = await openShader(t);
  const stripes = pass('A', toy('mod(floor(at.x), 2.0), at.x < 1.0, 0, 1'));
  const look =
    'texture(iChannel0, vec2(4.75 / iResolution.x, 0.5)).r, texture(iChannel0, vec2(1.0 + 0.5 / iResolution.x, 0.5)).g, textureLod(iChannel0, vec2(0.5 / iResolution.x), 2.0).r, 1';
  for (const [filter, wrap, expected] of [
    ['nearest', 'clamp', [0, 0, 0]],
    ['linear', 'repeat', [0.25, 1, 0]],
    ['mipmap', 'clamp', [0.25, 0, 0.5]],
  ]) {
    const input = { ctype: 'buffer', id: '4dXGR8', sampler: { filter, wrap } };
    assertColor(
      await page.middle({ source: exported(stripes, pass('image', toy(look), input)) }),
      expected,
      filter,
    );
  }
});

test('`previous` and `backbuffer` are the last frame, and a still does not move on', async (t) => {
  const page = await openShader(t);
  // A still is the thirtieth frame.
  const source = toy(`${HERE(1)}.r + 0.01, iColors[0].g, 0, 1`);
  assertColor(await page.middle({ source, channel1: ' Previous', primary: 'red' }), [0.3, 0, 0]);
  assertColor(await page.middle({ primary: 'lime' }), [0.3, 1, 0]);
  const sandbox =
    'uniform sampler2D backbuffer;\nvoid main() { gl_FragColor = texture2D(backbuffer, vec2(0.5)) + vec4(2, -9, 0, 0) / 255.0; }';
  assert.deepEqual(await page.middle({ source: sandbox, channel1: null }), [60, 0, 0, 255]);
  const stripes = `uniform sampler2D backbuffer; uniform vec2 resolution; void main() {
    float last = texture2D(backbuffer, (gl_FragCoord.xy + 0.25) / resolution).r;
    gl_FragColor = vec4(mod(floor(gl_FragCoord.x), 2.0), last, 0, 1);
  }`;
  const blurred = (await page.draw({ source: stripes })).mean(([red, green]) => red !== green);
  assert.equal(blurred, 0, 'the backbuffer is read at its nearest texel');
  assert.deepEqual(page.messages, []);
});

test("noise is generated, inputs are idle, and the site's picture takes a stand-in's place", async (t) => {
  const png = new PNG({ width: 1, height: 2 });
  png.data = Buffer.from([255, 0, 0, 255, 0, 0, 255, 255]);
  const routes = { '/flag.png': (_, response) => response.end(PNG.sync.write(png)) };
  const page = await openShader(t, {}, { routes });
  const image = (color, ...inputs) => exported(pass('image', toy(color), ...inputs));

  const volume = { ctype: 'volume', src: '/media/a/27012b4eadd0c3ce.bin' };
  const noise = await page.draw({
    source: image(
      'texelFetch(iChannel0, ivec3(at, 5) % 32, 0).rg, iChannelResolution[0].z / 64.0, 1',
      volume,
    ),
  });
  assert.ok(
    Math.abs(noise.mean(([red]) => red) - 127.5) < 8 && noise.shareUnlike(noise.at(0, 0)) > 0.8,
  );
  assertColor([0, ...noise.at(3, 3).slice(1)], [0, 0, 0.5]);
  const idle = image(
    'texelFetch(iChannel0, ivec2(32, 0), 0).r, texture(iChannel1, vec2(0.25)).r, texture(iChannel1, vec2(0.75)).r, 1',
    { ctype: 'keyboard' },
    { ctype: 'mic' },
  );
  assertColor(await page.middle({ source: idle }), [0, 0, 0.5]);
  assert.deepEqual(page.messages, []);

  const photo = { ctype: 'texture', src: '/media/a/someones-photo.jpg' };
  const source = image(
    'texture(iChannel0, at / iResolution.xy).rgb * step(0.01, texture(iChannel1, vec3(1)).r), 1',
    photo,
    { ctype: 'cubemap' },
  );
  const standIn = await page.draw({ source });
  assert.ok(standIn.shareUnlike(standIn.at(0, 0)) > 0.3);
  assert.equal(page.messages.length, 1);
  assert.match(page.messages[0], /iChannel0 of Image, iChannel1 of Image/);
  assert.ok(!page.server.requests.some((path) => path.includes('media')));

  const given = await page.draw({ channel0: '/flag.png' });
  assert.deepEqual(
    [given.at(5, 2), given.at(5, 29)],
    [
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ],
  );
  const canvas =
    'uniform sampler2D u_tex0; uniform vec2 u_tex0Resolution;\nvoid main() { gl_FragColor = vec4(texture2D(u_tex0, vec2(0.75)).r, u_tex0Resolution / 4.0, 1); }';
  assertColor(await page.middle({ source: canvas }), [1, 0.25, 0.5]);
});

test('iMouse follows the pointer, and its signs tell of a press', async (t) => {
  // The buffer adds up the frames on which w is positive.
  const source = exported(
    pass('A', toy(`${HERE(0)}.x + float(iMouse.w > 0.0)`), 'A'),
    pass(
      'image',
      toy(
        `at.x < 20.0 ? vec4(iMouse.xy, ${HERE(0)}.x, 1) / 255.0 : vec4(iMouse.zw, 0, 1) / 255.0 + 100.0 / 255.0`,
      ),
      'A',
    ),
  );
  const page = await openShader(t, { source, paused: false });
  async function shows(expected) {
    const read = (picture) =>
      `${picture.at(0, 0).slice(0, 3)} ${picture
        .at(30, 0)
        .slice(0, 2)
        .map((level) => level - 100)}`;
    await until(async () => read(await page.snapshot()) === expected, expected, 8000);
  }
  await page.mouse.move(10, 12);
  await shows('10,20,0 0,0');
  await page.mouse.down();
  await shows('10,20,1 10,-20');
  await page.mouse.move(40, 2);
  await shows('40,30,1 10,-20');
  await page.mouse.up();
  await shows('40,30,1 -10,-20');
});
