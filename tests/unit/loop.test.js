// The frame loop, on screens of every rate, with a frame clock that the test turns.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLoop } from '../../web/engine/loop.ts';
import { seeded } from '../support/random.js';

const SECONDS = 20;
const SCREENS = [50, 59.94, 60, 60.05, 75, 90, 100, 120, 144, 165, 240, 360];

/** Returns the frames a second, each count of refreshes seen between frames, and the measurements. */
function play({ hertz, maxFps = 60, pace = () => Infinity, stamp = (ms) => ms }) {
  let callback;
  globalThis.requestAnimationFrame = (next) => (callback = next);
  globalThis.cancelAnimationFrame = () => {};
  const drawn = [];
  const measurements = [];
  let refresh = 0;
  createLoop(
    () => drawn.push(refresh),
    () => pace(refresh),
    (measurement) => measurements.push(measurement),
  ).run(maxFps);
  for (; refresh <= SECONDS * hertz; refresh++) callback(stamp(1000 + (1000 * refresh) / hertz));
  const gaps = new Set(drawn.slice(1).map((at, index) => at - drawn[index]));
  return { fps: (drawn.length - 1) / SECONDS, gaps: [...gaps], drawn, measurements };
}

test('frames fall on every nth refresh, for the least n that keeps within maxFps', () => {
  for (const stamp of [(ms) => ms, Math.floor]) {
    for (const hertz of SCREENS) {
      for (const maxFps of [30, 60]) {
        const nth = Math.ceil(Math.round(hertz) / maxFps);
        assert.deepEqual(play({ hertz, maxFps, stamp }).gaps, [nth], `${maxFps} on ${hertz} Hz`);
      }
    }
  }
});

test("Safari's callbacks, 15 ms apart, give 60 frames a second and not 66", () => {
  const { fps } = play({ hertz: 1000 / 15 });
  assert.ok(fps > 59 && fps < 60.3, `${fps}`);
});

test('a pace gets the greatest n that is fast enough', () => {
  for (const hertz of [60, 75, 90, 120, 144]) {
    for (const pace of [10, 14, 15, 20, 30]) {
      const { gaps } = play({ hertz, pace: () => pace });
      assert.deepEqual(gaps, [Math.floor(hertz / pace)], `${pace} on ${hertz} Hz`);
    }
  }
});

test('when the pace rises, the very next refresh is drawn', () => {
  const { drawn } = play({ hertz: 60, pace: (refresh) => (refresh < 14 ? 10 : Infinity) });
  assert.deepEqual(drawn.slice(0, 6), [0, 6, 12, 14, 15, 16]);
});

test('on any screen and at any pace, maxFps holds and punctual frames are not taken for late', () => {
  const random = seeded(1);
  for (let round = 0; round < 200; round++) {
    const [hertz, maxFps, pace] = [50, 1, 10].map((least) => random.between(least, 250));
    const { fps, measurements } = play({ hertz, maxFps, pace: () => pace });
    const what = `${fps} for ${pace} within ${maxFps} on ${hertz} Hz`;
    assert.ok(fps <= maxFps * 1.005 + 1 / SECONDS, what);
    assert.ok(fps >= 0.5 * Math.min(hertz, maxFps, pace) - 1 / SECONDS, what);
    assert.ok(
      measurements.every(({ elapsedMs, plannedMs }) => elapsedMs < 1.21 * plannedMs),
      what,
    );
  }
});

test('callbacks that come at half the rate are measured as twice too late', () => {
  const { elapsedMs, plannedMs, callbacks, frames } = play({ hertz: 30 }).measurements.at(-1);
  assert.ok(Math.abs(elapsedMs / plannedMs - 2) < 0.01);
  assert.equal(callbacks, frames);
});
