// Seeded random options, calls and page events. Nothing may throw, trap, hang or leak.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { census, levelsOff } from '../support/census.js';
import { scenes } from '../../tools/catalog.ts';
import { framesPass, open, until } from '../support/page.js';
import { seeded } from '../support/random.js';

/** `BACKLIT_ROUNDS=50` looks further than CI has time for. */
const ROUNDS = Number(process.env.BACKLIT_ROUNDS ?? 3);
const CALLS = 30;
/** Large counts are slow without a GPU, and have tests of their own. */
const MOST = 2000;

function randomValue(random, { kind, min, max, choices, initial }) {
  if (random.next() < 0.15) return null;
  const top = Math.min(max, Math.max(MOST, min));
  const number = random.pick([min, top, random.between(min, top)]);
  if (kind === 'number') return number;
  if (kind === 'integer') return Math.round(number);
  if (kind === 'flag') return random.next() < 0.5;
  if (kind === 'choice') return random.pick(choices);
  if (kind === 'list') return choices.filter(() => random.next() < 0.2);
  if (kind === 'color')
    return random.pick(['red', 'transparent', '#0008', 'white', 'currentColor']);
  return initial ?? null;
}

function randomOptions(random, scene, share) {
  const options = {
    ...Object.fromEntries(scene.options.map((one) => [one.name, randomValue(random, one)])),
    preset: random.pick([null, ...scene.presets.map(({ name }) => name)]),
    seed: Math.floor(random.between(0, 1000)),
    time: random.pick([null, 0, 0.5]),
    speed: random.pick([0, 1, 10]),
    background: random.pick([null, 'white', 'transparent']),
    text: random.pick([null, '', '404', 'a b\nc']),
    opacity: random.pick([null, 0, 0.5]),
    fade: random.pick([null, 'edges', 'center']),
    grain: random.pick([null, 1]),
    keepReadable: random.pick([null, 'p']),
    quality: random.pick(['auto', 0.05, 1]),
  };
  return Object.fromEntries(Object.entries(options).filter(() => random.next() < share));
}

/** Runs in the page. */
async function act([action, value]) {
  const host = (window.kept ??= document.querySelector('#host'));
  if (action === 'mount') {
    window.background?.destroy();
    window.background = Backlit.mount(host, value);
  }
  if (action === 'set') background.set(value);
  if (action === 'pause' || action === 'play') background[action]();
  if (action === 'resize')
    Object.assign(host.style, { width: `${value[0]}px`, height: `${value[1]}px` });
  if (action === 'hide') host.hidden = value;
  if (action === 'detach')
    document.body[value || !host.isConnected ? 'append' : 'removeChild'](host);
  if (action === 'click')
    dispatchEvent(new PointerEvent('pointerdown', { clientX: 30, clientY: 30 }));
  if (action === 'lose') window.gl?.deref()?.getExtension('WEBGL_lose_context')?.loseContext();
  if (action === 'snapshot' && host.isConnected)
    await background.snapshot({ width: 33, height: 71 });
  if (action === 'wait' && host.isConnected) await background.ready.then(background.stats);
}

for (let round = 0; round < ROUNDS; round++) {
  test(`random calls and page events, seed ${round}`, async (t) => {
    const random = seeded(round);
    const page = await open(t, {
      body: '<div id="host" style="width:160px;height:100px"><p>Hi</p></div>',
      initScript: () => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, settings) {
          const context = getContext.call(this, kind, settings);
          if (kind === 'webgl2') window.gl = new WeakRef(context);
          return context;
        };
      },
    });
    const worker = round % 3 !== 1;
    let scene = scenes[0];
    const warmUp = { scene: scene.name, worker, text: 'A', keepReadable: 'p' };
    for (const step of [['mount', warmUp], ['wait']]) await page.evaluate(act, step);
    await page.evaluate(() => background.destroy());
    await until(() => page.workers().length === 0);
    const before = await census(page);

    const newScene = () => {
      scene = random.pick(scenes);
      return { scene: scene.name, worker, ...randomOptions(random, scene, 0.5) };
    };
    const side = () => random.pick([0, 1, 7, 160, 300]);
    const moves = [
      () => ['mount', newScene()],
      () => ['set', newScene()],
      ...Array(4).fill(() => ['set', randomOptions(random, scene, 0.3)]),
      () => ['resize', [side(), side()]],
      () => [random.pick(['hide', 'detach']), random.next() < 0.5],
      ...Array(2).fill(() => [random.pick(['pause', 'play', 'click', 'lose', 'snapshot'])]),
      ...Array(3).fill(() => ['wait']),
    ];
    const ending = [
      ['detach', true],
      ['hide', false],
      ['resize', [160, 100]],
      ['set', { speed: 1 }],
      ['play'],
      ['wait'],
    ];
    const calls = [
      moves[0](),
      ...Array.from({ length: CALLS }, () => random.pick(moves)()),
      ...ending,
    ];
    for (const call of calls) await page.evaluate(act, call);

    await until(async () => (await page.stats()).renderer === (worker ? 'worker' : 'page'));
    await framesPass(page);
    const surprises = page.messages.filter((message) => !/no height|CONTEXT_LOST/.test(message));
    assert.deepEqual([surprises, page.crashes], [[], []]);
    await page.evaluate(() => (background.destroy(), void (window.background = undefined)));
    await levelsOff(page, before, 2_000_000);
  });
}

for (const scene of scenes) {
  test(`${scene.name} draws with random options, at the ends of their ranges`, async (t) => {
    const random = seeded(scene.name.length);
    const page = await open(t, { size: [160, 100] });
    await page.mount({ scene: scene.name, time: 0, paused: true });
    for (let round = 0; round < 3 * ROUNDS; round++) {
      const options = { ...randomOptions(random, scene, 1), time: 0.5 };
      const { renderer, details } = await page.set(options);
      assert.equal(renderer, 'worker', JSON.stringify(options));
      assert.ok(!Object.values(details).some(Number.isNaN), JSON.stringify(options));
    }
    assert.deepEqual([page.messages, page.crashes], [[], []]);
  });
}
