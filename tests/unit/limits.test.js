// The luminance that a scene may have behind text, against brute force.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { limitsFor } from '../../web/readable/limits.ts';
import { contrast, luminance } from '../support/picture.js';
import { seeded } from '../support/random.js';

const mix = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);
const unit = (bytes, alpha) => [...bytes.map((byte) => byte / 255), alpha];

test('any colour within the limits gives the ratio, through a card and an opacity', () => {
  const random = seeded(12);
  const color = (low = 0, high = 255) => [0, 1, 2].map(() => random.between(low, high));
  let checked = 0;
  for (let round = 0; round < 300; round++) {
    const dark = round % 2 === 0;
    const [text, backdrop] = dark ? [color(190), color(0, 30)] : [color(0, 50), color(235)];
    const [card, cardAlpha, opacity] = [
      color(),
      random.pick([0, 0.1, 0.25]),
      random.pick([1, 0.85]),
    ];
    const ratio = random.pick([3, 4.5]);
    const seen = (scene) =>
      contrast(mix(scene, text, opacity), mix(scene, mix(scene, card, cardAlpha), opacity));
    if (seen(backdrop) < 1.1 * ratio) continue;

    const paint = { colors: [unit(text, 1)], sheets: [[unit(card, cardAlpha), opacity]], ratio };
    const [floor, ceiling] = limitsFor(paint, unit(backdrop, 1), false);
    let worst = Infinity;
    for (let sample = 0; sample < 1500; sample++) {
      const scene = mix(backdrop, color(), random.next() ** 0.3);
      if (luminance(scene) >= floor && luminance(scene) <= ceiling)
        worst = Math.min(worst, seen(scene));
    }
    assert.ok(worst >= ratio, `round ${round}: ${worst} of ${ratio}`);
    assert.ok(worst < 1.5 * ratio, `round ${round} is calmed too far: ${worst} of ${ratio}`);
    checked++;
  }
  assert.ok(checked > 200);
});
