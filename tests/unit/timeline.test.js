// Which moments of a scene a recording is made of.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timelineOf } from '../../web/gallery/timeline.ts';

test('a recording keeps to the times that can be replayed, and moves only when it must', () => {
  let random = 7;
  const pick = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
  let moved = 0;
  for (let round = 0; round < 2000; round++) {
    const wish = {
      start: pick([0, 0.3, 5, 60, 118, 120, 5000]),
      seconds: pick([0.1, 1.5, 6, 60]),
      fps: pick([10, 24, 60]),
      loops: pick([true, false]),
    };
    const [speed, maxTime] = [pick([0, 0.1, 1, 10]), pick([120, 1e9])];
    const timeline = timelineOf(wish, speed, maxTime);
    const story = JSON.stringify([wish, speed, maxTime]);
    if (!timeline) {
      assert.ok((wish.seconds + 2) * speed > maxTime, story);
      continue;
    }
    const { frames, blended, first, timeOf } = timeline;
    assert.ok(Math.abs(frames / wish.fps - wish.seconds) <= 0.5 / wish.fps, story);
    assert.equal(blended > 0, wish.loops && frames > 1, story);
    const [before, after] = [blended, frames - 1].map((count) => (count * speed) / wish.fps);
    assert.ok(timeOf(-blended) >= 0 && timeOf(frames - 1) <= maxTime, story);
    assert.ok(Math.abs(timeOf(frames - 1) - timeOf(-blended) - before - after) < 1e-6, story);
    const fits = wish.start - before > 1e-9 && wish.start + after < maxTime - 1e-9;
    if (fits) assert.equal(first, wish.start, story);
    moved += first !== wish.start;
  }
  assert.ok(moved > 100);
});
