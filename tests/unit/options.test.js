// Options as people type them, and the tables that the build derives.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { common, scenes } from '../../tools/catalog.ts';
import { seeded } from '../support/random.js';
import { merge, resolve } from '../../web/options/catalog.ts';

function read(options, old) {
  const messages = [];
  const choices = merge(old, options, (message) => messages.push(message));
  return { ...choices, messages };
}

test('values are read as their authors meant them', () => {
  const cases = [
    ['count', ['300 ', '3e2', 300, '+300', '300.0'], 300],
    [
      'count',
      ['10.000', '10,000', '10 000', '10\u202f000', '10’000', '１００００', '“10000”'],
      10000,
    ],
    ['spin', ['−5', '–5', '－５', '-5deg', '\u200e-5\u00a0', '-5;', '&quot;-5&quot;'], -5],
    ['time', ['1.500', '1.5s'], 1.5],
    ['threads', ['2.000'], 2],
    [
      'color',
      ['ff6600', '#ff6600;', '#ff6600 !important;', '“#ff6600”', '＃ff6600\u200b'],
      '#ff6600',
    ],
    ['font', ['Source Sans 3', '“Source Sans 3”', 'Source\u00a0Sans 3;'], '"Source Sans 3"'],
    [
      'font',
      ['Press Start 2P, serif', '&quot;Press Start 2P&quot;, serif'],
      '"Press Start 2P", serif',
    ],
    ['font', ['ＭＳ ゴシック'], 'ＭＳ ゴシック'],
    ['text', ['“Hi there” – １;'], '“Hi there” – １;'],
    ['preset', ['‘ember’', 'ember\u200b;'], 'ember'],
    ['count', ['AUTO', ' auto'], 'auto'],
    ['starSize', ['2.5px', '2.5 px', '2.50'], 2.5],
    ['paused', ['', 'true', 'TRUE', 'paused', 'yes', 'on', '1', true, 1], true],
    ['paused', ['false', ' False ', 'no', 'off', '0', false, 0], false],
    ['preset', ['Ember', ' ember\n'], 'ember'],
    ['seed', [7, '7', ' 7 '], '7'],
    ['text', [404, '404'], '404'],
    ['mask', [new URL('http://localhost/a.svg')], 'http://localhost/a.svg'],
  ];
  for (const [name, spellings, meant] of cases) {
    for (const typed of spellings) {
      const { given, messages } = read({ scene: 'constellation', [name]: typed });
      assert.deepEqual([given[name], messages], [meant, []], `${name}: ${typed}`);
    }
  }
  assert.deepEqual(read({ scene: ' CONSTELLATION', 'Star-Size': 2 }).given, { starSize: 2 });
  const asInCss = { scene: 'led–matrix', 'background-colour': 'red', fontFamily: 'serif' };
  assert.deepEqual(read(asInCss).given, { background: 'red', font: 'serif' });
});

test('a bad value is refused once, by name, and the last good one stays', () => {
  const old = read({ scene: 'constellation', count: 5 });
  for (const bad of [
    '',
    '1,00',
    '0.500',
    1.234,
    1.5,
    NaN,
    Infinity,
    -1,
    'lots',
    true,
    {},
    () => 1,
    Symbol(),
  ]) {
    const { given, messages } = read({ count: bad }, old);
    assert.equal(given.count, 5);
    assert.equal(messages.length, 1);
    assert.match(
      messages[0],
      /^count cannot be ".*": it must be auto, or a whole number from 0 to/,
    );
  }
});

test('names that every object has are not options', () => {
  const options = JSON.parse('{"scene":"constellation","__proto__":1,"constructor":1}');
  assert.equal(read(options).messages.length, 2);
  assert.throws(() => read({ scene: 'constructor' }), /scene cannot be/);
});

test('a new scene keeps the common options and drops the rest', () => {
  for (const { name } of scenes.filter((scene) => scene.name !== 'constellation')) {
    const old = read({ scene: 'constellation', count: 5, color: 'red', preset: 'web', speed: 2 });
    assert.deepEqual(read({ scene: name }, old).given, { speed: 2 });
  }
});

test('options override the preset, which overrides the defaults', () => {
  const { links, starSize, spin } = resolve(
    read({ scene: 'constellation', preset: 'web', links: 1 }),
  );
  assert.deepEqual([links, starSize, spin], [1, 1.2, 0.8]);
});

for (const { name: scene, options, presets } of scenes) {
  test(`${scene}: its presets and defaults pass their own rules, and its names are free`, () => {
    assert.ok(presets.length >= 3);
    const defaults = Object.fromEntries(options.map(({ name, initial }) => [name, initial]));
    for (const values of [defaults, ...presets.map((preset) => preset.values)]) {
      assert.deepEqual(read({ scene, ...values }).messages, []);
    }
    // A scene may draw the common `grain` itself, with a default of its own.
    const isGrain = ({ name, min, max }) => name === 'grain' && min === 0 && max === 1;
    const own = options.filter((option) => !isGrain(option));
    const names = [...common, ...own].map(({ name }) => name.toLowerCase());
    assert.equal(new Set(names).size, names.length);
  });

  test(`${scene}: any junk is either taken, within its range, or refused with a message`, () => {
    const random = seeded(scene.length);
    const pieces = ['', ' ', '-', '1', '0.5', 'e9', ',', 'auto', 'none', 'P', '\n', '"', '😀', '/'];
    for (let round = 0; round < 500; round++) {
      const { name, min, max } = random.pick(options);
      const junk = random.pick(pieces) + random.pick(pieces) + random.pick(pieces);
      const { given, messages } = read({ scene, [name]: junk });
      assert.equal(messages.length, name in given ? 0 : 1);
      if (typeof given[name] === 'number') assert.ok(given[name] >= min && given[name] <= max);
    }
  });
}
