// The governor, in a closed loop with recorded frame times: each rung plays that rung's trace.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seeded } from '../support/random.js';
import { FRESH, govern, LADDER } from '../../web/engine/governor.ts';
const recorded = JSON.parse(readFileSync(new URL('traces.json', import.meta.url)));
const traceOf = (name) => recorded[name].map((gaps) => gaps.split(' ').map(Number));
const [light, heavy, crushing] = ['light', 'heavy', 'crushing'].map(traceOf);

const REFRESH_MS = 1000 / 60;
const steady = (gapOf) => LADDER.map((rung) => [gapOf(rung)]);
const punctual = steady(({ fps }) => 1000 / Math.min(fps, 60));

/**
 * Returns the last state, and the rung at the end of each half second. `busyMs` gives a frame's work
 * on a rung. A refresh that a punctual frame lets pass is a callback too.
 */
function play(trace, seconds, state = FRESH, busyMs = () => 0.2, refreshMs = REFRESH_MS) {
  const rungs = [];
  for (let frame = 0, clock = 0; clock < seconds * 1000;) {
    const measured = { frames: 0, callbacks: 0, elapsedMs: 0, plannedMs: 0, busyMs: 0 };
    const plannedMs = 1000 / Math.min(LADDER[state.rung].fps, 60);
    for (const gaps = trace[state.rung]; measured.elapsedMs < 500; measured.frames++) {
      const gap = gaps[frame++ % gaps.length];
      measured.callbacks += gap < 1.1 * plannedMs ? Math.round(gap / refreshMs) || 1 : 1;
      measured.elapsedMs += gap;
      measured.plannedMs += plannedMs;
      measured.busyMs += busyMs(LADDER[state.rung]);
    }
    clock += measured.elapsedMs;
    state = govern(Object.freeze(state), Object.freeze(measured));
    rungs.push(state.rung);
  }
  return { state, rungs, changes: rungs.filter((rung, at) => at && rung !== rungs[at - 1]).length };
}

const fpsOf = (gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);

test('a light load stays at full quality', () => {
  assert.deepEqual([...new Set(play(light, 120).rungs)], [0]);
});

test('a heavy load settles within five seconds, on the best rung that keeps its rate', () => {
  const holds = (rung) => fpsOf(heavy[rung]) * 1.3 >= Math.min(LADDER[rung].fps, 60);
  const best = LADDER.findIndex((_, rung) => holds(rung));
  assert.ok(best > 0);
  assert.ok(play(heavy, 5).rungs.some(holds));
  const { rungs } = play(heavy, 600, play(heavy, 60).state);
  assert.ok(rungs.filter((rung) => Math.abs(rung - best) <= 1).length > 0.95 * rungs.length);
});

test('it does not oscillate: under a steady load it tries a rung up about once a minute', () => {
  assert.ok(play(heavy, 600, play(heavy, 120).state).changes <= 2 * 11);
});

test('a crushing load goes to the bottom, and full quality is back within two minutes after it', () => {
  const { state } = play(crushing, 300);
  assert.equal(state.rung, LADDER.length - 1);
  assert.equal(play(light, 120, state).state.rung, 0);
});

test('one stall changes nothing', () => {
  const stalled = govern(FRESH, {
    frames: 16,
    callbacks: 16,
    elapsedMs: 500,
    plannedMs: 267,
    busyMs: 5,
  });
  assert.deepEqual([...new Set(play(light, 10, stalled).rungs)], [0]);
});

test('a thread that is mostly busy lowers the frame rate, though no frame is late', () => {
  assert.equal(LADDER[play(light, 30, FRESH, () => 12).state.rung].fps, 30);
});

test('the budget is a share of each second, and only a load far over it blurs the picture', () => {
  const settled = (busyMs) => LADDER[play(punctual, 60, FRESH, busyMs).state.rung];
  assert.equal(settled(() => 6).quality, 1);
  assert.equal(settled(() => 18).fps, 20);
  assert.equal(settled(() => 29).pixelRatio, 1);
  assert.equal(settled(() => 45).pixelRatio, 0.75);
});

test('work that no rung lessens, such as fixed steps, costs no quality for long', () => {
  const { rungs } = play(punctual, 120, FRESH, ({ fps }) => 600 / Math.min(fps, 60));
  assert.deepEqual([...new Set(rungs.slice(20))], [0]);
});

test("an energy saver's 30 Hz is found out, and real load is still met afterwards", () => {
  const saving = steady(({ fps }) => (fps < 30 ? 2000 : 1000) / 30);
  const { rungs, state } = play(saving, 120, FRESH, undefined, 1000 / 30);
  assert.deepEqual([...new Set(rungs.slice(6))], [0]);
  assert.equal(play(crushing, 60, state).state.rung, LADDER.length - 1);
});

test('30 Hz that comes of load stays on the rung that cured it', () => {
  const halved = steady(({ fps }) => 1000 / Math.min(fps, 30));
  assert.ok(play(halved, 120).rungs.filter((rung) => rung === 2).length > 200);
});

test('any measurements keep it on the ladder, and it climbs one rung at a time unless it undoes steps', () => {
  const random = seeded(1);
  let state = FRESH;
  for (let round = 0; round < 20000; round++) {
    const frames = random.next() < 0.9 ? 60 : Math.ceil(random.between(1, 30));
    const measured = {
      frames,
      callbacks: frames * random.pick([1, 2]),
      plannedMs: (1000 * frames) / random.pick([1, 24, 60, 144]),
      elapsedMs: random.between(500, 750),
      busyMs: random.between(0, 400),
    };
    const next = govern(state, measured);
    assert.ok(LADDER[next.rung] && (next.rung >= state.rung - 1 || next.rung === state.descent[0]));
    state = next;
  }
});
