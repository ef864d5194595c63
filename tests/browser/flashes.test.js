// No scene, preset or effect flashes more than three times a second, even under a frantic pointer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { FLASH_LIMIT, flashingShare } from '../support/flashes.js';
import { manualFrames } from '../support/manual-frames.js';
import { open } from '../support/page.js';

const FPS = 20;
const FRAMES = 26;
const [WIDTH, HEIGHT] = [64, 48];

test('the measure finds a strobe, and lets a slow or a small one pass', () => {
  const strobe = (framesPerFlash, side) => {
    const frames = Array.from({ length: FRAMES }, (_, frame) => {
      const on = frame % framesPerFlash < framesPerFlash / 2;
      return new Uint8Array(4 * WIDTH * HEIGHT).map((_, byte) => {
        const pixel = byte >> 2;
        return on && pixel % WIDTH < side && pixel / WIDTH < side ? 120 : 0;
      });
    });
    return flashingShare(frames, WIDTH, HEIGHT, FPS) > FLASH_LIMIT;
  };
  assert.deepEqual([strobe(4, 12), strobe(8, 48), strobe(4, 8)], [true, false, false]);
});

function film([frames, fps, width, height]) {
  const small = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  small.imageSmoothingQuality = 'high';
  const canvas = document
    .querySelector('#host')
    .shadowRoot.lastChild.shadowRoot.querySelector('canvas');
  return (async () => {
    const shots = [];
    for (let frame = 0; frame < frames; frame++) {
      const place = { clientX: 512 + 200 * Math.sin(frame), clientY: 384, pointerType: 'mouse' };
      dispatchEvent(new PointerEvent(frame % 4 ? 'pointermove' : 'pointerdown', place));
      await new Promise((resolve) => setTimeout(resolve));
      tick(1000 / fps);
      small.drawImage(canvas, 0, 0, width, height);
      shots.push(btoa(String.fromCharCode(...small.getImageData(0, 0, width, height).data)));
    }
    return shots;
  })();
}

for (const { name: scene, presets } of scenes) {
  test(`${scene} stays under the flash limit`, async (t) => {
    const page = await open(t, { size: [1024, 768], initScript: manualFrames });
    const settings = { scene, seed: 'flash', worker: false, quality: 1, maxPixelRatio: 0.25 };
    await page.mount({ ...settings, paused: true });
    const looks = [
      ...[null, ...presets.map(({ name }) => name)].map((preset) => ({ preset })),
      ...EFFECTS.map((effect) => ({ preset: null, effect })),
    ];
    for (const look of looks) {
      const name = look.effect ?? look.preset;
      await page.set({ ...look, paused: true });
      await page.evaluate(() => (background.play(), new Promise((go) => setTimeout(go, 30))));
      const shots = await page.evaluate(film, [FRAMES, FPS, WIDTH, HEIGHT]);
      assert.ok(new Set(shots).size > FRAMES / 2, `${name} did not move`);
      const frames = shots.map((shot) => Buffer.from(shot, 'base64'));
      const share = flashingShare(frames, WIDTH, HEIGHT, FPS);
      assert.ok(share < FLASH_LIMIT, `${share} of the field flashes with ${name}`);
    }
  });
}
