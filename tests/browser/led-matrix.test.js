// The LED matrix: its automaton, alone and in the running scene, and its picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { scenes } from '../../tools/catalog.ts';
import { framesPass, open, until } from '../support/page.js';
import { gap } from '../support/picture.js';

const [COLUMNS, ROWS, PITCH] = [32, 20, 7];
const SIZE = [COLUMNS * PITCH, ROWS * PITCH];
const STILL = { scene: 'led-matrix', seed: 1, paused: true, quality: 1, controls: false };
/** Only the rule acts, and a cell is plainly on or off. */
const BARE = { ...STILL, pitch: PITCH, noise: 0, tide: 0, decay: 1, glow: 0, rate: 10 };
const LIFE = { born: [3], survives: [2, 3] };
const DEFAULT_RULE = { born: [3], survives: [2, 3, 4, 8] };

const everyCell = (make) => {
  return Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    return make(at % COLUMNS, Math.floor(at / COLUMNS));
  });
};
const share = (cells) => cells.filter(Boolean).length / cells.length;
const ledAt = (picture, x, y) => picture.at((x + 0.5) * PITCH, (y + 0.5) * PITCH);
const cellsOf = (picture) => everyCell((x, y) => ledAt(picture, x, y)[1] > 80);

function nextGeneration(cells, { born, survives }) {
  const at = (x, y) => cells[((y + ROWS) % ROWS) * COLUMNS + ((x + COLUMNS) % COLUMNS)];
  return everyCell((x, y) => {
    let count = -at(x, y);
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) count += at(x + across, y + down);
    }
    return (at(x, y) ? survives : born).includes(count);
  });
}

/** Runs the step shader alone. Returns the cells' values, out of 255, at each of `stops`. */
function runShader(page, values, rule, stops, settings = { noise: 0 }) {
  const bits = (counts) => counts.reduce((sum, count) => sum + 2 ** count, 0);
  const cells = [COLUMNS, ROWS];
  const uniforms = { cells, known: cells, born: bits(rule.born), survives: bits(rule.survives) };
  return page.evaluate(
    async ([values, stops, uniforms]) => {
      const { createGpu, shaderText } = await import('/tests/support/gpu.js');
      const gpu = (window.gpu ??= createGpu());
      window.step ??= gpu.compile(await shaderText('led-matrix', 'step.frag'));
      const texels = new Uint8Array(values.flatMap((value) => [value, 0, 0, 0]));
      let [board, next] = [gpu.target(...uniforms.cells, texels), gpu.target(...uniforms.cells)];
      let generation = 0;
      return stops.map((stop) => {
        for (; generation < stop; generation++) {
          window.step(next, { ...uniforms, board, generation });
          [board, next] = [next, board];
        }
        return [...board.read().filter((_, index) => index % 4 === 0)];
      });
    },
    [values, stops, { ...uniforms, pitch: 12, ...settings }],
  );
}

async function playFor(page, seconds) {
  const { time } = await page.set({ paused: false });
  await until(async () => (await page.stats()).time > time + seconds);
  await page.set({ paused: true });
  return page.snapshot();
}

test("the LED matrix's step shader", async (t) => {
  const page = await open(t, { head: '' });

  await t.test('carries a Life glider across both wrapped edges', async () => {
    const glider = (shift) => {
      const shape = ['1,0', '2,1', '0,2', '1,2', '2,2'];
      const back = (place, length) => (place + 4 - shift + length) % length;
      return everyCell((x, y) => shape.includes(`${back(x, COLUMNS)},${back(y, ROWS)}`));
    };
    const start = glider(0).map((alive) => alive * 255);
    const boards = await runShader(page, start, LIFE, [12, 32]);
    assert.deepEqual(boards[0].map(Boolean), glider(3));
    assert.deepEqual(boards[1].map(Boolean), glider(8));
  });

  await t.test("gives a cell its neighbours' sum over their count and a half", async () => {
    const full = everyCell(() => 255);
    const boards = await runShader(page, full, DEFAULT_RULE, [1, 2, 40]);
    const expected = [8 / 8.5, (8 / 8.5) ** 2, 0.5];
    boards.forEach((board, index) => {
      assert.ok(board.every((value) => Math.abs(value - 255 * expected[index]) <= 1));
    });
  });

  await t.test('is neither frozen, dead nor static after 10,000 generations', async () => {
    const { options } = scenes.find(({ name }) => name === 'led-matrix');
    const noise = options.find(({ name }) => name === 'noise').initial;
    const soup = everyCell((x, y) => (Math.sin(x * x + 7 * y * x + y) > 0 ? 128 : 0));
    const measure = async (first, noise) => {
      const stops = [0, 50, 100, 150, 200, 250].flatMap((at) => [first + at, first + at + 2]);
      const boards = await runShader(page, soup, DEFAULT_RULE, stops, { noise });
      // Two generations apart, so that a blinker counts as frozen.
      const changes = boards.flatMap((board, index) => {
        return index % 2 ? board.map((value, at) => !value !== !boards[index - 1][at]) : [];
      });
      return { alive: share(boards.flat()), changing: share(changes) };
    };
    const { alive, changing } = await measure(10000, noise);
    assert.ok(alive > 0.15 && alive < 0.6, `${alive} alive`);
    assert.ok(changing > 0.02 && changing < 0.25, `${changing} changing`);
    assert.ok((await measure(200, 0)).changing < 0.02, 'without noise it freezes');
  });
});

test('the LED matrix', async (t) => {
  const quadrants = new PNG({ width: 64, height: 40 });
  const corners = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
    [255, 255, 0],
  ];
  for (let at = 0; at < 64 * 40; at++) {
    quadrants.data.set([...corners[(at % 64 >= 32) + 2 * (at >= 64 * 20)], 255], at * 4);
  }
  const square = (fill) => {
    const shape = `<rect x="1" y="1" width="18" height="18" fill="${fill}"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">${shape}</svg>`;
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  };
  const routes = { '/quadrants.png': (_, response) => response.end(PNG.sync.write(quadrants)) };
  const page = await open(t, { size: SIZE, routes, hasTouch: true });
  const { details } = await page.mount(BARE);
  assert.deepEqual([details.columns, details.rows], [COLUMNS, ROWS]);
  const draw = async (options) => (await page.set(options), page.snapshot());

  await t.test('matches a plain automaton, cell for cell, over 100 generations', async () => {
    const rules = {
      'B3/S2348': DEFAULT_RULE,
      'B3/S23': LIFE,
      'B3678/S34678': { born: [3, 6, 7, 8], survives: [3, 4, 6, 7, 8] },
      'B2/S': { born: [2], survives: [] },
      'B1357/S02468': { born: [1, 3, 5, 7], survives: [0, 2, 4, 6, 8] },
    };
    for (const [rule, counts] of Object.entries(rules)) {
      let expected = cellsOf(await draw({ rule, time: 0 }));
      assert.ok(share(expected) > 0.05, rule);
      for (let generation = 1; generation <= 100; generation++) {
        expected = nextGeneration(expected, counts);
        if ([1, 100].includes(generation)) {
          assert.deepEqual(cellsOf(await draw({ time: generation / 10 })), expected, rule);
        }
      }
      assert.equal((await page.stats()).details.generation, 100);
    }
  });

  await t.test('reads a rule in any usual spelling, and refuses a bad one once', async () => {
    const life = await draw({ rule: 'B3/S23', time: 0 });
    for (const rule of ['b3s23', ' B3 / S2,3 ', 'S23/B3', 's32 b3', '23/3', 'B3_S23', 'B3-S23']) {
      assert.ok(life.data.equals((await draw({ rule })).data), rule);
    }
    assert.deepEqual(page.messages, []);
    for (const rule of ['B9/S23', 'B03/S23', 'B3', 'B3/S2-4', 'maze', '']) {
      assert.ok(life.data.equals((await draw({ rule })).data), rule);
      assert.equal(page.messages.length, 1, rule);
      assert.ok(
        page.messages.pop().includes(`rule cannot be "${rule}": it must be a rule such as B3/S23`),
      );
    }
  });

  await t.test('lights the LEDs under a fast stroke, and under two fingers', async () => {
    // Nothing is born and nothing dies, once the first cells have been killed.
    await page.set({ rule: 'B/S', time: 0, paused: false, brush: 0 });
    await framesPass(page);
    await page.set({ rule: 'B/S012345678', rate: 0.5 });
    const center = (x, y) => ({ x: (x + 0.5) * PITCH, y: (y + 0.5) * PITCH });
    for (const { x, y } of [center(2, 4), center(28, 4)]) {
      await page.mouse.move(x, y);
      await framesPass(page, 4);
    }
    const session = await page.context().newCDPSession(page);
    for (const [type, y] of [
      ['touchStart', 10],
      ['touchMove', 17],
    ]) {
      const touchPoints = [5, 20].map((x) => ({ id: x, ...center(x, y) }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await framesPass(page, 4);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    const stroked = (x, y) => {
      return (y === 4 && x >= 2 && x <= 28) || ([5, 20].includes(x) && y >= 10 && y <= 17);
    };
    assert.deepEqual(cellsOf(await draw({ paused: true, decay: 1 })), everyCell(stroked));
  });

  await t.test("puts an image's colours on the right LEDs, the right way up", async () => {
    const picture = await draw({ rule: null, time: 1, image: '/quadrants.png' });
    everyCell((x, y) => {
      const pixel = ledAt(picture, x, y).slice(0, 3);
      const wanted = corners[(x >= COLUMNS / 2) + 2 * (y >= ROWS / 2)].map(Boolean);
      const strong = pixel.map((level) => level > Math.max(...pixel) - 50);
      assert.deepEqual(strong, wanted, `LED ${x}, ${y} is ${pixel}`);
    });
  });

  await t.test('shows a logo whole, and cross-fades to the next', async () => {
    const red = await draw({ rule: 'B/S', time: 0, image: square('red') });
    const isRed = (x, y) => ledAt(red, x, y)[0] > 100;
    assert.deepEqual([isRed(16, 10), isRed(16, 0), isRed(4, 10)], [true, false, false]);

    await page.set({ paused: false, speed: 0.3 });
    await page.set({ image: square('lime') });
    const middle = async () => ledAt(await page.picture(), 16, 10);
    await until(async () => (await middle()).slice(0, 2).every((level) => level > 40));
    await page.set({ speed: 5 });
    await until(async () => (await middle())[0] < 40);
    await page.set({ paused: true, speed: null });
  });

  await t.test('says once that an image is missing, and falls back on its ramp', async () => {
    const plain = await draw({ rule: null, time: 2, image: null });
    assert.ok(plain.data.equals((await draw({ image: '/missing.png' })).data));
    await page.set({ glow: 1 });
    assert.equal(page.messages.length, 1);
    assert.match(
      page.messages.pop(),
      /image cannot be "\/missing.png": .*missing.png did not load/,
    );
  });

  assert.deepEqual([...page.messages, ...page.crashes], []);
});

test('the LED wall lasts', async (t) => {
  const body = '<canvas style="position:fixed;inset:0;width:100%;height:100%"></canvas>';
  const page = await open(t, { size: SIZE, body });
  await page.mount({ ...BARE, noise: null, time: 0, speed: 4 }, 'canvas');
  async function loseContext() {
    await page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
      return new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
    });
    return page.snapshot();
  }
  async function resize([width, height]) {
    await page.setViewportSize({ width, height });
    await until(async () => (await page.stats()).details.columns === width / PITCH);
  }

  await t.test('through a snapshot of another shape, and a resize', async () => {
    const before = cellsOf(await playFor(page, 1));
    await page.snapshot({ width: 40, height: 140 });
    assert.deepEqual(cellsOf(await page.snapshot()), before);

    await page.set({ rule: 'B/S012345678', noise: 0 });
    await resize([2 * SIZE[0], SIZE[1] + 4 * PITCH]);
    const grown = await playFor(page, 0.3);
    assert.deepEqual(cellsOf(grown), before);
    assert.ok(share(everyCell((x, y) => ledAt(grown, x + COLUMNS, y)[1] > 80)) > 0.3);
    await resize(SIZE);
  });

  await t.test('through a lost context, an hour in', async () => {
    await page.set({ rule: null, noise: null, tide: null, decay: null, time: 3600, speed: 10 });
    const before = await playFor(page, 15);
    const after = await loseContext();
    const later = await playFor(page, 10);
    const blocks = (picture) => {
      return [0, 1, 2, 3, 4, 5, 6, 7].map((at) => {
        const block = { x: (at % 4) * 56, y: (at >> 2) * 70, width: 56, height: 70 };
        return picture.mean((pixel) => pixel[2], block);
      });
    };
    const change = (picture) => {
      const [first, second] = [blocks(before), blocks(picture)];
      return Math.max(...first.map((level, at) => Math.abs(second[at] / level - 1)));
    };
    assert.ok(after.shareUnlike(after.at(0, 0)) > 0.1);
    assert.ok(change(after) < 0.15, `it changed by ${change(after)}`);
    assert.ok(gap(before.at(0, 0), later.at(0, 0)) < 3 && later.shareChanged(after) > 0.1);
  });
});

test('the LED wall has no moire where LEDs fall between pixels', async (t) => {
  const page = await open(t, { size: [216, 108] });
  await page.mount({ ...BARE, rule: 'B/S', pitch: 9, background: '#000', dimColor: '#fff' });
  for (const ratio of [1.25, 1.5]) {
    const picture = await page.snapshot({ width: 216 * ratio, height: 108 * ratio });
    const pitch = 9 * ratio;
    const lights = [0, 1, 2, 3].flatMap((row) => {
      return [0, 1, 2, 3].map((column) => {
        const cell = { x: Math.round(column * pitch), y: Math.round(row * pitch) };
        return picture.mean(([red]) => red, { ...cell, width: 11, height: 11 });
      });
    });
    assert.ok(Math.max(...lights) < 1.03 * Math.min(...lights), `${ratio}: ${lights}`);
  }
});
