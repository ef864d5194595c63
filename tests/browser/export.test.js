// The gallery's export dialog. Each file is decoded, and compared with what the library alone draws.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { openForDownloads } from '../support/downloads.js';
import { open, sleep, until } from '../support/page.js';
import { gap, meanGap, Picture } from '../support/picture.js';
import { accessibilityFaults } from '../support/site.js';

const SCENE = { scene: 'anodize', seed: 'a', grain: 0, speed: 10, paused: true, time: 9 };
const SIZE = { width: 128, height: 96 };

/** In levels of 255. */

function framesOfGif(bytes) {
  const gif = new GifReader(bytes);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    const png = new PNG({ width: gif.width, height: gif.height });
    gif.decodeAndBlitFrameRGBA(frame, png.data);
    return new Picture(PNG.sync.write(png));
  });
}

/** By the browser's own player, which shares no code with the muxer. */
async function framesOfVideo(page, bytes, fps) {
  async function play([base64, fps]) {
    const video = document.createElement('video');
    const next = (name) =>
      new Promise((resolve, reject) => {
        video.addEventListener(name, resolve, { once: true });
        video.onerror = () => reject(new Error(video.error.message));
      });
    video.src = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
    await next('loadeddata');
    const frames = [];
    for (let frame = 0; frame < Math.round(video.duration * fps); frame++) {
      const shown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      video.currentTime = (frame + 0.5) / fps;
      await Promise.all([next('seeked'), frame && shown]);
      const canvas = document.createElement('canvas');
      Object.assign(canvas, { width: video.videoWidth, height: video.videoHeight });
      canvas.getContext('2d').drawImage(video, 0, 0);
      frames.push(canvas.toDataURL().split(',')[1]);
    }
    return frames;
  }
  const frames = await page.evaluate(play, [bytes.toString('base64'), fps]);
  return frames.map((png) => new Picture(Buffer.from(png, 'base64')));
}

/** How far the last frame is from the first, against the greatest change between any others. */
function seamOf(frames) {
  const steps = frames.slice(1).map((frame, index) => meanGap(frame, frames[index]));
  return meanGap(frames.at(-1), frames[0]) / Math.max(...steps);
}

test('exports', async (t) => {
  const page = await openForDownloads(t, SCENE);
  const { press, turn, download } = page;
  const fill = (name, value) =>
    page.getByRole('spinbutton', { name, exact: true }).fill(`${value}`);
  const bar = page.getByRole('progressbar');
  const progress = () =>
    until(async () => (await bar.getAttribute('aria-valuenow')) > 0, 'progress');
  async function choose(format, { width, height, seconds, fps }) {
    await press(format, 'radio');
    await fill('Width', width);
    await fill('Height', height);
    if (seconds) await fill('Seconds', seconds);
    if (fps) await press(`${fps}`, 'radio');
  }

  // The answers come from the library alone, on a page that is the size of the stage.
  const alone = await open(t, { size: await page.stageSize() });
  await alone.mount(SCENE);
  async function exact(seconds, size = SIZE) {
    await alone.set({ time: SCENE.time + seconds * SCENE.speed });
    return alone.snapshot(size);
  }
  /** Each frame is near its own moment, and a frame earlier or later would not pass. */
  async function assertFramesAreExact(frames, fps, indices, most) {
    for (const index of indices) {
      const gaps = [];
      for (const off of [0, -1, 1])
        gaps.push(meanGap(frames[index], await exact((index + off) / fps)));
      assert.ok(
        gaps[0] < most && gaps[1] > gaps[0] && gaps[2] > gaps[0],
        `frame ${index}: ${gaps}`,
      );
    }
  }
  await press('Export');

  await t.test('a double click saves one PNG, at its size and without the caption', async () => {
    const size = { width: 333, height: 512 };
    await choose('PNG', size);
    const save = page.getByRole('button', { name: 'Save PNG' });
    const png = new Picture(await download(() => save.dblclick({ delay: 60 })));
    assert.deepEqual([png.width, png.height], [333, 512]);
    assert.equal(png.shareChanged(await exact(0, size)), 0);
    await sleep(300);
    assert.equal(page.files.length, 1);
  });

  await t.test('a GIF can be cancelled, and refuses to be too large', async () => {
    await choose('GIF', { width: 2048, height: 270, seconds: 30 });
    assert.deepEqual(await accessibilityFaults(page), []);
    await press('Save GIF');
    await page.getByText('and the limit is 400').waitFor();

    await choose('GIF', SIZE);
    await press('Save GIF');
    await progress();
    await press('Cancel');
    await page.locator('.darkroom').waitFor({ state: 'detached' });
    assert.equal(page.files.length, 1);
  });

  await t.test('only Cancel ends a recording, and a GIF loops with no seam', async () => {
    await choose('GIF', { ...SIZE, seconds: 1.5, fps: 10 });
    // Its frames are held back, so that the recording lasts until all this has been tried.
    await page.evaluate(() => {
      const { createImageBitmap } = window;
      const held = new Promise((resolve) => (window.release = resolve));
      window.createImageBitmap = (...args) => held.then(() => createImageBitmap(...args));
    });
    const gif = await download(async () => {
      await page.getByRole('button', { name: 'Save GIF' }).dblclick({ delay: 60 });
      await progress();
      await page.mouse.click(5, 5);
      await page.getByRole('radio', { name: 'PNG' }).click({ force: true });
      assert.ok(await bar.isVisible());
      await press('Close');
      await page.getByRole('button', { name: /^Export \d+%$/ }).waitFor();
      await page.evaluate(() => window.release());
    });
    await press('Export');
    const frames = framesOfGif(gif);
    const reader = new GifReader(gif);
    assert.deepEqual([frames.length, reader.frameInfo(0).delay, reader.loopCount()], [15, 10, 0]);
    await assertFramesAreExact(frames, 10, [0, 7], 10);
    assert.ok(seamOf(frames) <= 1, `${seamOf(frames)}`);
  });

  await t.test('an MP4 that does not loop has every frame at its exact time', async () => {
    await turn('Seamless loop', false);
    await choose('MP4', { width: 127, height: 96, seconds: 0.75, fps: 24 });
    await page.getByText('MP4 needs even sides, so it is 128x96').waitFor();
    const mp4 = await download('Save MP4');
    assert.deepEqual([mp4.name, mp4.toString('latin1', 4, 8)], ['anodize-128x96.mp4', 'ftyp']);
    const frames = await framesOfVideo(alone, mp4, 24);
    assert.deepEqual([frames.length, frames[0].width, frames[0].height], [18, 128, 96]);
    await assertFramesAreExact(frames, 24, [0, 9, 17], 10);
    assert.ok(seamOf(frames) > 2, 'so that the test of a loop can fail');
    await turn('Seamless loop', true);
  });

  await t.test('a WebM loops with no seam', async () => {
    await choose('WebM', { ...SIZE, seconds: 0.75, fps: 24 });
    const webm = await download('Save WebM');
    assert.match(webm.toString('latin1', 0, 64), /webm/);
    const frames = await framesOfVideo(alone, webm, 24);
    assert.equal(frames.length, 18);
    await assertFramesAreExact(frames, 24, [0, 8], 10);
    assert.ok(seamOf(frames) <= 1, `${seamOf(frames)}`);
  });

  await t.test('the switch leaves the background out, where the format can', async () => {
    const cutOut = { ...SCENE, text: '\u2588', font: 'monospace', background: '#ffeedd' };
    await press('Close');
    await page.show(cutOut);
    await alone.set(cutOut);
    const opaque = await alone.snapshot(SIZE);
    await press('Export');
    await turn('Transparent', true);
    await choose('PNG', SIZE);
    const png = new Picture(await download('Save PNG'));
    await choose('WebM', { ...SIZE, seconds: 0.1 });
    const [frame] = await framesOfVideo(alone, await download('Save WebM'), 30);
    for (const picture of [png, frame]) {
      assert.ok(picture.at(4, 4)[3] <= 1 && picture.at(64, 48)[3] >= 254);
      assert.ok(gap(picture.at(64, 48), opaque.at(64, 48)) < 16, 'the colours are the same');
    }
    assert.deepEqual((await page.snapshot(SIZE)).at(4, 4), [255, 238, 221, 255]);

    for (const format of ['MP4', 'GIF']) {
      await choose(format, { ...SIZE, seconds: 0.4 });
      await page.getByText(`${format} cannot keep transparency`).waitFor();
      assert.equal(await page.getByRole('switch', { name: 'Transparent' }).isChecked(), false);
    }
    for (const each of framesOfGif(await download('Save GIF'))) {
      assert.ok(
        gap(each.at(4, 4), [255, 238, 221]) <= 1,
        'the background is still as a loop fades',
      );
    }
  });

  await t.test('a half see-through WebM keeps its colours', async () => {
    await press('Close');
    await page.show({ ...SCENE, background: 'transparent', opacity: 0.5 });
    await page.reload();
    await page.ready();
    await press('Export');
    await choose('PNG', SIZE);
    const png = new Picture(await download('Save PNG'));
    await choose('WebM', { ...SIZE, seconds: 0.1 });
    const [frame] = await framesOfVideo(alone, await download('Save WebM'), 30);
    assert.ok(Math.abs(frame.mean((pixel) => pixel[3]) - png.mean((pixel) => pixel[3])) < 3);
    const levels = (picture) => picture.mean(([red, green, blue]) => red + green + blue);
    assert.ok(Math.abs(levels(frame) / levels(png) - 1) < 0.1, `${levels(frame)}, ${levels(png)}`);
  });

  await t.test('a see-through stage is exported so, unless the switch is turned off', async () => {
    await press('Close');
    await page.show({ ...SCENE, text: '\u2588', background: 'transparent' });
    // The switch then follows the stage again.
    await page.reload();
    await page.ready();
    await press('Export');
    await choose('PNG', SIZE);
    assert.equal(new Picture(await download('Save PNG')).at(4, 4)[3], 0);
    await turn('Transparent', false);
    assert.deepEqual(new Picture(await download('Save PNG')).at(4, 4), [0, 0, 0, 255]);
  });

  await t.test('a shader that builds on its frames goes on from each to the next', async () => {
    const source = `void mainImage(out vec4 color, vec2 at) {
      color = texture(iChannel0, vec2(0.5)) * vec4(1, 0, 0, 0) + vec4(0.02, 0, 0, 1);
    }`;
    await press('Close');
    await page.show({ scene: 'shader', source, channel0: 'previous', paused: true, time: 5 });
    await press('Run it');
    await press('Export');
    await choose('WebM', { ...SIZE, seconds: 0.2, fps: 30 });
    await turn('Seamless loop', false);
    await page.getByText('builds on its own frames starts afresh').waitFor();
    const frames = await framesOfVideo(alone, await download('Save WebM'), 30);
    assert.equal(frames.length, 6);
    const [first, ...rest] = frames.map((frame) => frame.mean(([red]) => red));
    rest.forEach((red, index) =>
      assert.ok(Math.abs(red - first - 5.1 * (index + 1)) < 2, `${[first, rest]}`),
    );
  });

  await t.test(
    'the button says when a recording cannot start at the moment on the stage',
    async () => {
      await press('Close');
      await page.show({ scene: 'constellation', seed: 'a', count: 20, paused: true, time: 598 });
      await press('Export');
      await choose('GIF', { ...SIZE, seconds: 3 });
      const caution = page.getByText('This will differ from the stage: it starts 10 s into');
      await caution.waitFor();
      await fill('Seconds', 2);
      await caution.waitFor({ state: 'detached' });
      assert.deepEqual([...page.messages, ...page.crashes, ...page.strays], []);
    },
  );
});
