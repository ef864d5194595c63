// Anodize against Vanta's FOG and Paper's simplex noise, and against itself at full resolution.
import { gap, Picture } from '../support/picture.js';
import { emptyCanvas } from './floors.js';
import * as harness from './harness.js';
import { vanta } from './peers.js';

const { backlit, measure, printTable, withPage } = harness;

/** At one sample a pixel, as ours is. Its own default is four. */
const paperSimplexNoise = {
  async start() {
    const paper = await import('/node_modules/@paper-design/shaders/dist/index.js');
    const colors = ['#4449cf', '#ffd1e0', '#f94446', '#ffd36b', '#ffffff'];
    const uniforms = {
      u_colors: colors.map(paper.getShaderColorFromString),
      u_colorsCount: colors.length,
      u_stepsPerColor: 2,
      u_softness: 1,
      u_scale: 0.6,
      u_originX: 0.5,
      u_originY: 0.5,
    };
    const { drawArrays } = WebGL2RenderingContext.prototype;
    let frames = 0;
    WebGL2RenderingContext.prototype.drawArrays = function (...range) {
      frames++;
      drawArrays.apply(this, range);
    };
    window.countFrames = () => frames;
    const host = document.querySelector('#host');
    new paper.ShaderMount(host, paper.simplexNoiseFragmentShader, uniforms, undefined, 1, 0, 1);
  },
};

const contenders = {
  'Empty canvas': emptyCanvas,
  'Vanta FOG': vanta('fog'),
  'Paper simplex noise': paperSimplexNoise,
  Anodize: backlit({ scene: 'anodize', time: 10 }),
  'Anodize through "404"': backlit({ scene: 'anodize', time: 10, text: '404' }),
};
const results = {};
for (const [name, contender] of Object.entries(contenders))
  results[name] = await measure(contender);
const bestPeer = Math.min(results['Vanta FOG'].totalMs, results['Paper simplex noise'].totalMs);
printTable(
  'Anodize at 1280x720',
  ['', 'fps', 'Page thread, ms', 'All processes, ms', 'Against the better peer'],
  Object.entries(results).map(([name, { fps, pageMs, totalMs }]) => {
    return [name, fps, pageMs, totalMs, totalMs / bestPeer];
  }),
);

// A snapshot has a texel for every pixel. A scene that is barely moving has the usual coarse field.
const losses = [];
for (const seed of [1, 2, 3]) {
  const options = { scene: 'anodize', seed, time: 12, speed: 1e-6, maxFps: 5, controls: false };
  await withPage(backlit(options), async (page) => {
    while ((await page.evaluate(() => window.countFrames())) < 6) await page.waitForTimeout(100);
    const coarse = new Picture(await page.screenshot());
    const bytes = await page.evaluate(async () => (await background.snapshot()).bytes());
    const fine = new Picture(Buffer.from(bytes));
    const meanSquare = coarse.mean((pixel, x, y) => gap(pixel, fine.at(x, y)) ** 2);
    const noticeable = coarse.shareChanged(fine, undefined, 4);
    losses.push([seed, 10 * Math.log10(255 ** 2 / meanSquare), 100 * noticeable]);
  });
}
printTable(
  'The coarse field against a full-resolution render',
  ['Seed', 'PSNR of the worst channel, dB', 'Pixels more than 4 levels off, %'],
  losses,
);
await harness.finish();
