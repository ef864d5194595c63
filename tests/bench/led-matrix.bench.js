// The LED matrix against the plain method, on the same grid: every frame, one ping-pong pass and a
// circle shader with three samples a pixel. The plain method draws grey dots, with no bloom.
import { backlit, finish, measure, printTable } from './harness.js';
import { emptyCanvas, onePass } from './floors.js';

const PITCH = 12;

const plainMethod = {
  argument: PITCH,
  async start(pitch) {
    const { createGpu, shaderText } = await import('/tests/support/gpu.js');
    const canvas = document.querySelector('#host').appendChild(document.createElement('canvas'));
    canvas.style.display = 'block';
    [canvas.width, canvas.height] = [innerWidth, innerHeight];
    const cells = [innerWidth, innerHeight].map((side) => Math.round(side / pitch));
    const gpu = createGpu(canvas);
    const step = gpu.compile(await shaderText('led-matrix', 'step.frag'));
    const show = gpu.compile(`
      uniform sampler2D board, lastBoard;
      uniform vec2 cells;
      uniform float fade;
      in vec2 uv;
      out vec4 pixel;
      float circle(vec2 place) {
        vec2 offset = fract(place) - 0.5;
        return 1.0 - smoothstep(0.066, 0.069, dot(offset, offset));
      }
      void main() {
        float value = mix(texture(lastBoard, uv).r, texture(board, uv).r, fade);
        vec2 place = uv * cells;
        float cover = circle(place) + circle(place + vec2(0.03, 0.02)) + circle(place - vec2(0.02, 0.03));
        pixel = vec4(vec3(cover / 3.0 * (0.2 + 0.8 * value)), 1.0);
      }`);

    let [board, lastBoard] = [gpu.target(...cells), gpu.target(...cells)];
    const rule = { born: 0b1000, survives: 0b100011100, noise: 0.5, pitch, cells };
    let generation = 0;
    window.countFrames = () => generation;
    (function draw() {
      step(lastBoard, { ...rule, board, known: generation ? cells : [0, 0], generation });
      [board, lastBoard] = [lastBoard, board];
      show(canvas, { board, lastBoard, cells, fade: 0.5 });
      generation++;
      requestAnimationFrame(draw);
    })();
  },
};

const empty = await measure(emptyCanvas);
const bare = await measure(onePass('vec4(uv, 0, 1)'));
const plain = await measure(plainMethod);
const ours = await measure(backlit({ scene: 'led-matrix', pitch: PITCH }));
printTable(
  'The LED matrix at 1280x720 (target: half of the plain method)',
  ['', 'fps', 'Page thread, ms', 'All processes, ms', 'Against the plain method'],
  Object.entries({
    'Empty canvas': empty,
    'A bare gradient': bare,
    'Plain method': plain,
    'LED matrix': ours,
  }).map(([name, { fps, pageMs, totalMs }]) => [
    name,
    fps,
    pageMs,
    totalMs,
    totalMs / plain.totalMs,
  ]),
);
await finish();
