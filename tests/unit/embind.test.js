// cpp/wasm/lean-embind.js replaces private symbols of Embind, which any release may change.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { setUp } from '../../tools/setup.ts';
import { root } from '../../tools/shell.ts';

const source = readFileSync(join(root, 'cpp/wasm/lean-embind.js'), 'utf8');
const [emscripten] = globSync(join(setUp().prefix, 'lib/emscripten-*'));

test('the overrides were checked against the Emscripten in use', () => {
  const [, checked] = source.match(/as Emscripten ([\d.]+) has them/);
  const inUse = readFileSync(join(emscripten, 'emscripten-version.txt'), 'utf8').match(/[\d.]+/)[0];
  assert.equal(
    inUse,
    checked,
    "read Embind's new source, then change the version in lean-embind.js",
  );
});

test('each override replaces a symbol that Embind has', () => {
  const embind = globSync(join(emscripten, 'src/lib/libembind*.js'))
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  const names = runInNewContext(source, { addToLibrary: Object.keys });
  assert.ok(names.length);
  for (const name of names.filter((each) => !each.endsWith('__deps'))) {
    assert.ok(embind.includes(`\n  ${name}:`), name);
  }
});
