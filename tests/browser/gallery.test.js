// The gallery, as a visitor uses it: links, pickers and controls.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { ISOLATED, serve } from '../../tools/browser/server.ts';
import { root } from '../../tools/shell.ts';
import { scenes } from '../../tools/catalog.ts';
import savedLinks from '../fixtures/links-v1.json' with { type: 'json' };
import { linkTo, openGallery, STILL } from '../support/gallery.js';
import { fieldsOf } from '../support/links.js';
import { plainLogo } from '../support/logos.js';
import { open, until } from '../support/page.js';
import { accessibilityFaults, bundle, scrollsSideways } from '../support/site.js';
import { siteFolder, siteUrl } from '../support/site.js';

/** Links as version 1 wrote them. People save such links: never edit these. */
const SAVED_LINKS = [
  '#v=1&scene=constellation&preset=ember&seed=k3x9&background=%23120806&linkColor=%23ff8a3d&color=%23ffd9a0&count=auto&links=1.4&starSize=2.3&linkWidth=0.85&spin=-4&tilt=6&scrollSpin=12&twinkle=0.8&text=Hello+%26+bye&speed=1&interactive=true&paused=true&time=2.5',
  '#v=1&scene=anodize&seed=7&background=%23ffffff&color=%237d45bd&order=gbr&scale=1&swirl=1.4&folds=1&divergenceRate=0.08&divergenceLimit=0.18&unlimited=false&independent=true&contrast=1&saturation=1&grain=0.12&warmth=1&speed=0.5&interactive=false&maxFps=30',
];
const HOSTILE = `"'></script><img src=x onerror=alert(1)>\\" &amp; \${x} {y} <!--`;

test('links', async (t) => {
  const page = await open(t, { head: '' });
  const content = await bundle(`
    import * as link from './web/gallery/link.ts';
    import { stopsOf } from './web/gallery/stops.ts';
    import { TABLES } from './web/options/catalog.ts';
    import * as state from './web/gallery/state.ts';
    import { runnable } from './web/gallery/work.ts';
    Object.assign(window, link, state, { runnable, stopsOf, TABLES });`);
  await page.addScriptTag({ type: 'module', content });
  await until(() => page.evaluate(() => 'readLink' in window));
  const read = (link) =>
    page.evaluate((link) => {
      const refusals = [];
      const choices = window.readLink(link, (message) => refusals.push(message));
      return { choices, refusals, link: window.writeLink(choices) };
    }, link);

  await t.test('a saved version-1 link opens with every value that it holds', async () => {
    for (const saved of SAVED_LINKS) {
      const { link, refusals } = await read(saved);
      assert.deepEqual(refusals, []);
      for (const [name, value] of Object.entries(fieldsOf(saved))) {
        if (name !== 'v' && name !== 'preset') assert.equal(fieldsOf(link)[name], value, name);
      }
    }
  });

  await t.test('every preset, with any tuning, comes back from its link', async () => {
    let random = 1;
    const pick = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
    for (const { name: scene, options, presets } of scenes) {
      const stops = await page.evaluate((options) => options.map(window.stopsOf), options);
      for (const preset of presets) {
        const typed = { scene, preset: preset.name, text: HOSTILE };
        for (const [index, { name, kind, choices, min, max }] of options.entries()) {
          const numbers = min === undefined ? undefined : stops[index];
          if (numbers) assert.deepEqual([numbers[0], numbers.at(-1)], [min, max], name);
          const others = { flag: [true, false], color: ['gold', 'rgb(1 2 3 / 50%)'] }[kind];
          const values = numbers ?? choices ?? others;
          if (values && pick([true, false])) typed[name] = pick(values);
        }
        const first = await read(linkTo(typed));
        assert.deepEqual(first.refusals, []);
        const fields = fieldsOf(first.link);
        for (const name in typed) assert.equal(fields[name], `${typed[name]}`);
        for (const { name, kind } of options)
          assert.ok(name in fields || /image|custom/.test(kind), name);
        assert.ok(fields.seed && fields.background);
        assert.deepEqual(await read(first.link), first);
      }
    }
  });

  await t.test(
    'a palette comes back from its link, with only the colours that override it',
    async () => {
      const typed = { scene: 'constellation', colors: 'teal, rgb(1, 2, 3)', color: '#f2f6ff' };
      const first = await read(linkTo(typed));
      const { colors, color, linkColor } = fieldsOf(first.link);
      assert.deepEqual([colors, color, linkColor], [typed.colors, typed.color, undefined]);
      assert.deepEqual(await read(first.link), first);
    },
  );

  await t.test(
    'a link holds the finish, and an older one keeps the weight of its text',
    async () => {
      const finish = { opacity: '0.5', fade: 'top,left', fadeSize: '0.2', grain: '0.3' };
      for (const scene of ['constellation', 'anodize']) {
        const { link, refusals } = await read(linkTo({ scene, text: 'a', ...finish }));
        assert.deepEqual(refusals, []);
        assert.partialDeepStrictEqual(fieldsOf(link), { ...finish, fontWeight: 'auto' });
        assert.equal((await read(link)).link, link);
      }
      assert.equal((await read(SAVED_LINKS[0])).choices.given.fontWeight, 800);
    },
  );

  await t.test('what a link cannot hold is refused by name, and the rest opens', async () => {
    const mask = `${page.server.origin}/seen.png`;
    const { choices, refusals } = await read(
      linkTo({ ...STILL, v: 2, links: 99, mask, assets: '/elsewhere/', spin: 3 }),
    );
    assert.deepEqual(choices.given, { seed: 'a', paused: true, time: 1, spin: 3 });
    const reasons = [/reads version 1/, /^mask .* data: URL/, /"assets"/, /^links .* 0 to 10/];
    assert.equal(refusals.length, reasons.length);
    reasons.forEach((reason, index) => assert.match(refusals[index], reason));
    assert.match((await read('#scene=anodise')).refusals[0], /Did you mean anodize/);
  });

  await t.test('a link that is cut anywhere says so, once, and keeps what it can', async () => {
    const tail = { colors: 'teal', paused: true, time: 2.5, maxFps: 30 };
    const { link } = await read(linkTo({ ...STILL, ...tail, preset: 'ember', mask: plainLogo() }));
    // Release 0.1.0 wrote a pause and the engine's options after its last pinned field.
    const old = savedLinks.map(({ link }) => link.replace(/(&interactive=\w+).*/, '$1'));
    const faults = await page.evaluate(
      (links) =>
        links.flatMap((link) => {
          const whole = new URLSearchParams(link);
          const found = [];
          for (let end = link.indexOf('&seed=') + 2; end < link.length; end += 1 + (end >> 6)) {
            const refusals = [];
            const cut = link.slice(0, end);
            const { given } = window.readLink(cut, (message) => refusals.push(message));
            const isTold = refusals.length === 1 && /cut short/.test(refusals[0]);
            const isKept = !cut.includes('&background') || given.seed === whole.get('seed');
            const isHalf = given.mask && given.mask !== whole.get('mask');
            if (!isTold || !isKept || isHalf) found.push([cut.slice(-30), refusals]);
          }
          return found;
        }),
      [link, ...old],
    );
    assert.deepEqual(faults.slice(0, 3), []);
    assert.match((await read(link.slice(0, -1))).refusals[0], /cut short/);
  });

  await t.test('a link opens whole after mail or a redirect has rewritten it', async () => {
    for (const saved of [...SAVED_LINKS, savedLinks[3].link, savedLinks[2].link]) {
      const expected = await read(saved);
      const query = saved.slice(1);
      for (const rewritten of [
        encodeURIComponent(query),
        encodeURIComponent(saved),
        query.replaceAll('=', '%3D').replaceAll('&', '%26'),
        query.replaceAll('&', '&amp;'),
        `${expected.link.slice(1)}).`,
      ]) {
        assert.deepEqual(await read(`#${rewritten}`), expected, rewritten);
      }
    }
  });

  await t.test('a misspelt or unknown scene keeps the other fields', async () => {
    for (const scene of ['constelation', 'stars']) {
      const { choices, refusals } = await read(linkTo({ ...STILL, scene, twinkle: 1, text: 'a' }));
      assert.partialDeepStrictEqual(choices, {
        scene: STILL.scene,
        given: { twinkle: 1, text: 'a' },
      });
      assert.equal(refusals.length, 1);
    }
  });

  await t.test('after any run of changes, undo, a detour and the link lose nothing', async () => {
    const trials = await page.evaluate((scenes) => {
      const { opening, readLink, reduce, runnable, stopsOf, writeLink } = window;
      let random = 7;
      const any = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
      const linkOf = (fragment) => ({ fragment, unpacked: fragment });
      let state = opening(linkOf('#seed=1'));
      return Array.from({ length: 400 }, (_, turn) => {
        const {
          name: scene,
          options,
          presets,
        } = scenes.find((one) => one.name === state.work.choices.scene);
        const number = any(options.filter(({ min }) => min !== undefined));
        const color = any(options.filter(({ kind }) => kind === 'color'));
        const change = (changes) => ({ type: 'change', changes, at: 1000 * turn });
        const before = state;
        const action = any([
          change(number ? { [number.name]: any(stopsOf(number)) } : {}),
          change(color ? { [color.name]: any(['gold', color.initial, null]) } : {}),
          change({ background: any(['white', '#123', null]) }),
          change({ colors: any(['teal', 'red, blue', null]) }),
          { type: 'pick', look: { scene: any(scenes).name } },
          { type: 'pick', look: { scene, preset: any(presets).name } },
          { type: 'open', link: linkOf(`#scene=shader&source=stranger${turn % 3}`) },
          { type: any(['undo', 'redo']) },
        ]);
        state = reduce(state, action);
        const isStep = state.past.at(-1)?.work === before.work;
        const { choices } = state.work;
        const away = reduce(state, { type: 'pick', look: { scene: any(scenes).name } });
        const back = reduce(away, { type: 'pick', look: { scene: choices.scene } });
        // A scene with no background of the visitor's takes one that is met on the way.
        const carried = { background: back.work.choices.given.background };
        return [
          isStep ? [reduce(state, { type: 'undo' }).work.choices, before.work.choices] : [],
          [back.work.choices.given, { ...(carried.background && carried), ...choices.given }],
          [readLink(writeLink(choices), String), choices],
          [runnable(state.work).given.source, undefined],
        ];
      });
    }, scenes);
    assert.ok(trials.filter(([undone]) => undone.length).length > 200);
    for (const [actual, expected] of trials.flat()) assert.deepEqual(actual, expected);
  });

  await t.test('a link outlives a new default, and the loss of its preset', async () => {
    const { link } = await read('#scene=constellation&preset=ember');
    await page.evaluate(() => {
      window.TABLES.constellation.options.tilt[1] = 19;
      delete window.TABLES.constellation.presets.ember;
    });
    const later = await read(link);
    assert.deepEqual(later.refusals, []);
    assert.deepEqual({ ...fieldsOf(later.link), preset: 'ember' }, fieldsOf(link));
  });
});

test('the gallery', async (t) => {
  const page = await openGallery(t, linkTo(STILL));
  const { press, field, enter, visit } = page;
  const addressHas = (name, value) => page.addressHas({ [name]: value });
  const still = () => page.snapshot({ width: 200 });

  await t.test('it shows a picture of every scene and preset, and passes axe', async () => {
    const { presets } = scenes.find(({ name }) => name === STILL.scene);
    const images = page.locator('.tile img');
    const count = scenes.length + 1 + presets.length;
    await until(async () => (await images.count()) === count, 'the pictures');
    await images.evaluateAll((images) => Promise.all(images.map((image) => image.decode())));
    assert.equal(page.workers().length, 1, 'only the stage runs a scene');
    const urls = await images.evaluateAll((images) => images.map(({ src }) => src));
    assert.equal(new Set(urls).size, count - 1, 'only the default preset is the same as its scene');
    assert.deepEqual(await accessibilityFaults(page), []);
  });

  await t.test('the keyboard works the controls, and the picture and address follow', async () => {
    const before = await still();
    const slider = page.getByRole('slider', { name: 'Links', exact: true });
    await slider.press('End');
    await slider.press('ArrowLeft');
    await addressHas('links', '9.9');
    assert.equal(await slider.getAttribute('aria-valuetext'), '9.9 links a star');
    assert.ok((await still()).shareChanged(before) > 0.05);

    await field('Count value').fill('lots');
    await field('Count value').press('Enter');
    await page.getByText('It must be auto, or a whole number from 0 to 100000').waitFor();
    await field('Count value').fill('77');
    await field('Count value').press('Tab');
    await addressHas('count', '77');
    await page.locator('.statistics div', { hasText: /^Stars77$/ }).waitFor();

    await page.getByRole('button', { name: 'none Fade', exact: true }).press('Enter');
    await page.getByRole('option', { name: 'bottom' }).press('Enter');
    await addressHas('fade', 'bottom');
    await page.getByRole('option', { name: 'none' }).click();
    await addressHas('fade', undefined);
    await page.keyboard.press('Escape');

    await page.getByRole('switch', { name: 'Interactive' }).press('Space');
    await addressHas('interactive', 'false');
    await page.getByRole('button', { name: 'Pick Background' }).press('Enter');
    await page.getByRole('slider', { name: 'Alpha' }).press('Home');
    await page.keyboard.press('Escape');
    await addressHas('background', 'transparent');
    await page.getByRole('button', { name: 'Reset tuning' }).press('Enter');
    await addressHas('count', 'auto');
  });

  await t.test('a refused value stays to be mended, and then its message goes', async () => {
    await visit(linkTo(STILL));
    for (const [name, bad, good] of [
      ['Count value', '70o', '70'],
      ['Link color', '#12345', '#123456'],
      ['Colors', 'gold, blu', 'gold, blue'],
    ]) {
      await enter(name, bad);
      await field(name).blur();
      assert.equal(await field(name).inputValue(), bad);
      assert.match(`${await page.alerts()}`, /^It must be/);
      await field(name).fill(good);
      assert.deepEqual(await page.alerts(), []);
      await enter(name, bad);
      await field(name).press('Escape');
      assert.deepEqual(await page.alerts(), []);
      assert.notEqual(await field(name).inputValue(), bad);
    }
  });

  await t.test(
    'an arrow key takes a small step, from auto too, and Reset keeps the focus',
    async () => {
      await visit(linkTo(STILL));
      const { stars } = (await page.stats()).details;
      await page.locator('.statistics div', { hasText: `Stars${stars}` }).waitFor();
      await page.named('slider', 'Count').press('ArrowRight');
      const count = Number(await field('Count value').inputValue());
      assert.ok(count > stars && count < 1.15 * stars, `${stars} to ${count}`);

      for (const [name, from, key, to] of [
        ['Count value', '617', 'ArrowUp', '618'],
        ['Count value', '617', 'Shift+ArrowDown', '607'],
        ['Count value', '0', 'ArrowDown', '0'],
        ['Twinkle value', '0.29', 'ArrowUp', '0.3'],
      ]) {
        await field(name).fill(from);
        await field(name).press(key);
        assert.equal(await field(name).inputValue(), to);
      }
      await page.named('button', 'Reset Count').press('Enter');
      assert.equal(await page.named('slider', 'Count').and(page.locator(':focus')).count(), 1);
      await page.named('button', 'Reset tuning').press('Enter');
      assert.equal(await page.locator(':focus').textContent(), 'Default');
    },
  );

  await t.test(
    'text takes line breaks, the caption makes way, and a logo replaces it',
    async () => {
      await visit(linkTo(STILL));
      await field('Text').pressSequentially('A b\nC');
      await addressHas('text', 'A b\nC');
      assert.equal(await page.locator('.caption').isVisible(), false);
      const buffer = Buffer.from(decodeURIComponent(plainLogo().split(',').slice(1).join()));
      const logo = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer };
      await page.locator('.inspector input[type=file]').setInputFiles(logo);
      await addressHas('text', undefined);
      assert.match(fieldsOf(page.url()).mask, /^data:image/);
      await press('Undo');
      await page.addressHas({ text: 'A b\nC', mask: undefined });
      await field('Text').clear();
      await page.locator('.caption').waitFor();
    },
  );

  await t.test('the palette is picked, typed and shortened, and a bad one is refused', async () => {
    await visit(linkTo({ ...STILL, linkColor: 'red' }));
    const before = await still();
    await press('Lagoon palette');
    await addressHas('colors', '#0fb5ae, #2f6df6');
    assert.equal(fieldsOf(page.url()).linkColor, undefined);
    assert.ok((await still()).shareChanged(before) > 0.01);
    await field('Colors').fill('gold ff0000 navy');
    await field('Colors').press('Enter');
    await press('Remove the last color');
    await addressHas('colors', 'gold, #ff0000');
    await field('Colors').fill('gold, blu');
    await field('Colors').press('Enter');
    await page.getByText('It must be one to eight CSS colors').waitFor();
    assert.equal(fieldsOf(page.url()).colors, 'gold, #ff0000');
  });

  await t.test('a chosen image goes into the link, shrunk to fit', async () => {
    await visit(linkTo(STILL));
    const png = new PNG({ width: 200, height: 200 });
    for (let at = 0, noise = 1; at < png.data.length; at++) {
      const isLeft = (at >> 2) % 200 < 100;
      png.data[at] = at % 4 === 3 ? 255 * isLeft : (noise = (noise * 48271) % 2147483647);
    }
    const choose = (name, buffer) =>
      page
        .locator('.inspector input[type=file]')
        .setInputFiles({ name, mimeType: 'image/png', buffer });
    await choose('notes.png', Buffer.from('not a picture'));
    await page.getByText('notes.png is not an image').waitFor();
    await choose('left.png', PNG.sync.write(png));
    const mask = await until(() => fieldsOf(page.url()).mask, 'the mask in the address');
    assert.ok(mask.startsWith('data:image/') && mask.length <= 32_000);
    const picture = await still();
    assert.ok(picture.shareUnlike(picture.at(0, 0), { x: 70, width: 20 }) > 0.3);
    assert.equal(picture.shareUnlike(picture.at(0, 0), { x: 110 }), 0);
  });

  await t.test('on a phone, the lattice tells its features, and menus change them', async () => {
    await page.setViewportSize({ width: 320, height: 480 });
    await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
    const cheap = { stages: 'PP', frame: 'none', shadowSize: 0, bloom: 0 };
    await visit(linkTo({ scene: 'lattice', seed: 1, paused: true, ...cheap }));
    for (const [menu, choice] of Object.entries({ Primitive: 'octahedron', Celestial: 'moon' })) {
      await page.locator(`.select button[aria-label="${menu}"]`).press('Enter');
      await page.getByRole('option', { name: choice, exact: true }).press('Enter');
      await page.keyboard.press('Escape');
      await page.locator('.features div', { hasText: menu + choice }).waitFor();
    }
    assert.equal(await scrollsSideways(page), false);
    assert.deepEqual(await accessibilityFaults(page), []);
    assert.deepEqual([...page.messages, ...page.crashes, ...page.strays], []);
  });

  await t.test('what only the engine can refuse is shown, and leaves the link', async () => {
    await field('Stages').fill('CCCCCCCC');
    await field('Stages').press('Enter');
    await page.locator('.control', { hasText: 'Stages' }).getByRole('alert').waitFor();
    assert.equal(await field('Stages').inputValue(), 'CCCCCCCC');
    await addressHas('stages', 'PP');
    await enter('Stages', 'P');
    await addressHas('stages', 'P');
    assert.deepEqual(await page.alerts(), []);
  });
});

test('on a touch screen', async (t) => {
  const phone = { size: [390, 700], hasTouch: true, isMobile: true, reducedMotion: 'reduce' };
  const page = await openGallery(t, linkTo(STILL), phone);

  await t.test('the first screen says what Backlit is', async () => {
    const { x, y, width, height } = await page.locator('.masthead > p').boundingBox();
    assert.ok(x >= 0 && x + width <= 390 && y + height < 100 && height > 10);
  });

  await t.test("a tap on a slider's track moves it", async () => {
    const slider = page.locator('.slider[aria-label=Twinkle]');
    const { width } = await slider.boundingBox();
    await slider.tap({ position: { x: 0.9 * width, y: 19 } });
    assert.ok(Math.abs((await page.field('Twinkle value').inputValue()) - 0.9) < 0.02);
  });

  await t.test('a hint does not cover its field, even at the foot of the screen', async () => {
    const field = page.field('Font');
    await field.evaluate((input) => scrollBy(0, input.getBoundingClientRect().bottom - 695));
    await field.tap();
    const [hint, own] = [
      await page.locator('.about:visible').boundingBox(),
      await field.boundingBox(),
    ];
    assert.ok(hint.y > 0 && hint.y + hint.height <= own.y);
  });
});

test('every scene and preset has a thumbnail, or `node tools/thumbnails.ts` is due', () => {
  for (const { name: scene, presets } of scenes) {
    const files = ['default', ...presets.map(({ name }) => name)].map((name) => `${name}.webp`);
    assert.deepEqual(readdirSync(`${root}web/gallery/thumbnails/${scene}`).sort(), files.sort());
  }
});

test('the server is isolated, and takes another port if its own is in use', async (t) => {
  const taken = Number(new URL(siteUrl).port);
  const { origin, close } = await serve({ folder: siteFolder, port: taken, headers: ISOLATED });
  t.after(close);
  assert.equal(new URL(origin).hostname, '127.0.0.1');
  assert.notEqual(Number(new URL(origin).port), taken);
  const page = await open(t);
  await page.goto(`${origin}/licenses.txt`);
  assert.equal(await page.evaluate(() => crossOriginIsolated), true);
  assert.match(await page.textContent('body'), /gifenc\n[^]*Permission is hereby granted/);
});
