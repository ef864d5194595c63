// The fallback's photos, and the sums that colour and place them.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import { MAX_PHOTO_BYTES, PHOTO_FOLDER, readAlbum } from '../../tools/photos/albums.ts';
import { fitRecipe } from '../../tools/photos/recipe.ts';
import { ALBUMS } from '../../web/generated/albums.ts';
import { colorer, termsOf } from '../../web/fallback/coloring.ts';
import { spansOf } from '../../web/fallback/fitting.ts';

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

test('each committed photo is in the album of a scene, and within its limit', () => {
  for (const scene of readdirSync(PHOTO_FOLDER)) {
    assert.ok(scene in ALBUMS, `${scene} is not a scene`);
    const listed = readAlbum(scene).flatMap(({ prints }) =>
      prints.map(({ file }) => `${file}.webp`),
    );
    assert.deepEqual(
      readdirSync(join(PHOTO_FOLDER, scene)).sort(),
      ['album.json', ...listed].sort(),
    );
    for (const name of listed) {
      assert.ok(statSync(join(PHOTO_FOLDER, scene, name)).size <= MAX_PHOTO_BYTES, name);
    }
  }
});

test("each album was taken with the scene's present options", () => {
  for (const { name, options } of scenes) {
    const colors = options.filter(({ kind }) => kind === 'color').map(() => [0, 0, 0, 1]);
    const known = ['masked', 'onLight', ...options.map((option) => option.name)];
    for (const { when, onLight } of readAlbum(name)) {
      assert.equal(onLight[0].length, termsOf(colors, 0).length, `npm run photos -- ${name}`);
      for (const key of Object.keys(when)) assert.ok(known.includes(key), `${name}: ${key}`);
    }
  }
});

test('a recipe that is fitted to two inks mixes them in colours that it never saw', () => {
  const shares = Array.from({ length: 400 }, () => [random() / 2, random() / 2]);
  const draw = ([first, second]) =>
    Uint8ClampedArray.from(
      shares.flatMap(([a, b]) => [
        ...[0, 1, 2].map((channel) => (255 * (a * first[channel] + b * second[channel])) / (a + b)),
        255 * (a + b),
      ]),
    );
  const photo = Uint8ClampedArray.from(shares.flatMap(([a, b]) => [255 * a, 255 * b, 0, 255]));
  const palette = () => [0, 1].map(() => [random(), random(), random(), 1]);
  const samples = Array.from({ length: 16 }, palette).map((colors) => {
    return { colors, pixels: draw(colors), weight: 1 };
  });
  const recipe = fitRecipe(photo, samples, true);
  const seen = (pixels, at) => (at % 4 === 3 ? pixels[at] : (pixels[at] * pixels[at | 3]) / 255);
  for (const colors of Array.from({ length: 10 }, palette)) {
    const [wanted, colored] = [draw(colors), photo.slice()];
    colorer(recipe, colors)(colored);
    wanted.forEach((_, at) => assert.ok(Math.abs(seen(colored, at) - seen(wanted, at)) < 5));
  }
});

test('every fit covers any box, with no gap and no overlap', () => {
  const size = () => [1 + 2000 * random() ** 2, 1 + 2000 * random() ** 2];
  for (const fit of ['cover', 'tile', 'whole', 'row', 'folded']) {
    for (let round = 0; round < 100; round++) {
      const [taken, box, axis] = [size(), size(), round % 2];
      const spans = spansOf(fit, taken, box, axis)
        .map(([, , start, end]) => [Math.min(start, end), Math.max(start, end)])
        .sort(([first], [second]) => first - second);
      assert.ok(spans[0][0] < 1e-6 && spans.at(-1)[1] > box[axis] - 1e-6, fit);
      spans
        .slice(1)
        .forEach(([start], at) => assert.ok(Math.abs(start - spans[at][1]) < 1e-6, fit));
    }
  }
});
