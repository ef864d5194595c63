// A site's own shader, against the same in a bare WebGL2 page and in glslCanvas.
import * as harness from './harness.js';

const { backlit, measure, printTable, withPage } = harness;

const shader = (turns) => `void mainImage(out vec4 color, vec2 at) {
  vec2 p = at / iResolution.y;
  for (int i = 0; i < ${turns}; i++) p += 0.3 * sin(2.0 * p.yx + iTime + float(i));
  color = vec4(0.5 + 0.5 * sin(p.xyx + vec3(0, 1, 2)), 1);
}`;

function bare(source) {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  document.querySelector('#host').append(canvas);
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  const program = gl.createProgram();
  for (const [stage, code] of [
    [
      gl.VERTEX_SHADER,
      'void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }',
    ],
    [
      gl.FRAGMENT_SHADER,
      `uniform vec3 iResolution; uniform float iTime; out vec4 pixel; ${source} void main() { mainImage(pixel, gl_FragCoord.xy); }`,
    ],
  ]) {
    const compiled = gl.createShader(stage);
    gl.shaderSource(compiled, `#version 300 es\nprecision highp float; ${code}`);
    gl.compileShader(compiled);
    gl.attachShader(program, compiled);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), innerWidth, innerHeight, 1);
  const time = gl.getUniformLocation(program, 'iTime');
  let frames = 0;
  window.countFrames = () => frames;
  requestAnimationFrame(function draw(now) {
    gl.uniform1f(time, now / 1000);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    frames++;
    requestAnimationFrame(draw);
  });
}

function inGlslCanvas(source) {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'width:100%;height:100%';
  document.querySelector('#host').append(canvas);
  const sandbox = new window.GlslCanvas(canvas);
  const inputs = 'precision highp float; uniform vec2 u_resolution; uniform float u_time;';
  const renamed = source.replaceAll('iResolution', 'u_resolution').replaceAll('iTime', 'u_time');
  sandbox.load(`${inputs} ${renamed} void main() { mainImage(gl_FragColor, gl_FragCoord.xy); }`);
  let frames = 0;
  sandbox.on('render', () => frames++);
  window.countFrames = () => frames;
}

const rows = [];
for (const turns of [1, 12]) {
  const source = shader(turns);
  const ours = await measure(backlit({ scene: 'shader', source }));
  const plain = await measure({ start: bare, argument: source });
  const scripts = ['/node_modules/glslCanvas/dist/GlslCanvas.min.js'];
  const peer = await measure({ scripts, start: inGlslCanvas, argument: source });
  rows.push([
    turns,
    ours.totalMs,
    plain.totalMs,
    ours.totalMs / plain.totalMs,
    ours.pageMs,
    peer.pageMs,
    ours.pageMs / peer.pageMs,
  ]);
}
printTable(
  'A frame at 1280x720, in ms',
  [
    'Turns of its loop',
    'All processes',
    'Bare WebGL2',
    'Ratio',
    'Page thread',
    'glslCanvas',
    'Ratio',
  ],
  rows,
);

/** Scrolls for four seconds from the moment of mounting, and returns the gaps between frames. */
async function scrollThrough(options) {
  document.body.style.height = '9000px';
  if (options) window.background = Backlit.mount('#host', options);
  const gaps = [];
  for (let last = await new Promise(requestAnimationFrame), end = last + 4000; last < end;) {
    scrollBy(0, 4);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return [gaps, await window.background?.stats()];
}

const heavy = { scene: 'shader', source: shader(200) };
const { fps } = await measure(backlit(heavy));
const scrolls = [];
for (const [name, options] of [
  ['No background', undefined],
  [`A shader of ${Math.round(1000 / fps)} ms a frame`, heavy],
]) {
  const [gaps, stats] = await withPage({ scripts: ['/dist/backlit.js'] }, (page) =>
    page.evaluate(scrollThrough, options),
  );
  scrolls.push([
    name,
    gaps.length / 4,
    Math.max(...gaps),
    stats && `${stats.width}x${stats.height}`,
  ]);
}
printTable(
  'Scrolling from the start, at the defaults',
  ['', "The page's fps", 'Longest gap, ms', 'Canvas'],
  scrolls,
);
await harness.finish();
