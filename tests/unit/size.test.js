// What a visitor downloads by script tag, gzipped.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import {
  buildsOf,
  bundleScript,
  bundleSettings,
  pageNames,
  PARTS,
  withHashes,
} from '../../tools/bundle.ts';
import { distPath, scenes } from '../../tools/catalog.ts';
import { writeSummaries } from '../../tools/generate/tables.ts';
import { root } from '../../tools/shell.ts';
import { EFFECTS } from '../../web/effects/names.ts';
import { gzippedSize } from '../support/size.js';

const LOADER_LIMIT = 9000;
const LIGHT_SCENES = ['constellation', 'anodize', 'led-matrix'];
const LIGHT_LIMIT = 44_000;
const QUIET_SCENES = ['gradient', 'aurora', 'rays', 'waves', 'fluid', 'drift'];
const QUIET_LIMIT = 48_000;
const HEAVY_LIMIT = 64_000;
/** For a page that uses text, a mask or an effect. */
const EXTRA_LIMIT = 4000;
const MASK_PARTS = ['mask.js', 'logo.js'];
const MASK_PART_LIMIT = 2300;
const EFFECT_LIMIT = 1400;

const sizeOf = (...names) => names.reduce((sum, name) => sum + gzippedSize(distPath(name)), 0);
const assertWithin = (bytes, limit) => assert.ok(bytes <= limit, `${bytes} of ${limit} bytes`);

test('the loader is within its limit', () => assertWithin(sizeOf('backlit.js'), LOADER_LIMIT));

test('the loader would be within its limit with 18 scenes', async () => {
  const noise = (text, length) => hash('sha256', text).slice(0, length);
  const more = scenes.slice(0, 18 - scenes.length).map((scene) => ({
    ...scene,
    name: `s${noise(scene.name, 6)}`,
    presets: scene.presets.map(({ name, values }) => ({
      name: `${name}2`,
      values: { background: values.background && `#${noise(name, 6)}` },
    })),
  }));
  const copies = [...scenes, ...more];
  const files = copies.flatMap((scene) => [
    `${scene.name}.options.js`,
    ...buildsOf(scene).flatMap((build) => [`${build}.js`, `${build}.wasm`]),
  ]);
  files.push(...Object.keys(PARTS).map((name) => `${name}.js`));
  const contents = writeSummaries({ scenes: copies });
  const catalog = {
    name: 'catalog',
    setup: (bundler) => bundler.onLoad({ filter: /summaries/ }, () => ({ contents, loader: 'ts' })),
  };
  const loader = await bundleScript('web/entries/script.ts', {
    format: 'iife',
    ...pageNames,
    plugins: [...bundleSettings.plugins, catalog],
    ...withHashes(Object.fromEntries(files.map((name) => [name, noise(name, 5)]))),
  });
  assert.ok(loader.includes(copies.at(-1).name));
  assertWithin(gzipSync(loader, { level: 9 }).length, LOADER_LIMIT);
});

for (const { name } of scenes) {
  const limit = LIGHT_SCENES.includes(name) ? LIGHT_LIMIT : HEAVY_LIMIT;
  const files = ['backlit.js', 'stage.js', `${name}.options.js`, `${name}.js`, `${name}.wasm`];
  const extras = [...MASK_PARTS, ...EFFECTS.map((effect) => `${effect}.js`)];

  test(`${name} is within its limit`, () => {
    assertWithin(sizeOf(...files), QUIET_SCENES.includes(name) ? QUIET_LIMIT : limit);
  });

  test(`${name} is within it with text in front, and a mask or an effect too`, () => {
    for (const part of extras) {
      assertWithin(sizeOf(...files, 'readable.js', part), limit + EXTRA_LIMIT);
    }
  });
}

test('the code for text, and that for a logo, are each within their limit', () => {
  for (const part of MASK_PARTS) assertWithin(sizeOf(part), MASK_PART_LIMIT);
});

test('each effect is within its limit', () => {
  for (const effect of EFFECTS) assertWithin(sizeOf(`${effect}.js`), EFFECT_LIMIT);
});

test("every file that the loader fetches has its content's hash in its name", () => {
  const fetched = readdirSync(join(root, 'dist')).filter(
    (name) => !['backlit.js', 'LICENSES.txt'].includes(name),
  );
  assert.ok(fetched.length > 3 * scenes.length);
  for (const name of fetched) {
    const digest = hash('sha256', readFileSync(join(root, 'dist', name)));
    assert.equal(name.split('.').at(-2), digest.slice(0, 5), name);
  }
});
