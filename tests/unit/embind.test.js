// cpp/wasm/embind-runtime.js stands in for private symbols of Embind, which any release may change.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { setUp } from '../../tools/setup.ts';
import { root } from '../../tools/shell.ts';

const source = readFileSync(join(root, 'cpp/wasm/embind-runtime.js'), 'utf8');
const [emscripten] = globSync(join(setUp().prefix, 'lib/emscripten-*'));

test('it was checked against the Emscripten in use', () => {
  const [, checked] = source.match(/as Emscripten ([\d.]+) has them/);
  const inUse = readFileSync(join(emscripten, 'emscripten-version.txt'), 'utf8').match(/[\d.]+/)[0];
  assert.equal(
    inUse,
    checked,
    "read Embind's new source, then change the version in embind-runtime.js",
  );
});

test("each of its functions is one that Embind's header declares", () => {
  const embind = readFileSync(join(emscripten, 'system/include/emscripten/bind.h'), 'utf8');
  const names = runInNewContext(source, { addToLibrary: Object.keys });
  assert.ok(names.length);
  for (const name of names.filter((each) => !each.endsWith('__deps'))) {
    assert.ok(embind.includes(`void ${name}(`), name);
  }
});
