// Whatever a visitor does in the gallery, what they have made is still there.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkTo, openGallery, STILL } from '../support/gallery.js';
import { fieldsOf } from '../support/links.js';
import { sleep, until } from '../support/page.js';

const LAGOON = '#0fb5ae, #2f6df6';

test('losing nothing', async (t) => {
  const page = await openGallery(t, linkTo(STILL));
  const { press, pick, enter, field, visit, addressHas } = page;
  const back = () => page.evaluate(() => history.back());
  const shows = (name, value) => {
    return until(async () => (await field(name).inputValue()) === value, `${name} at ${value}`);
  };

  await t.test('each scene and preset keeps its tuning, and the palette goes along', async () => {
    await press('Lagoon palette');
    await enter('Background', '#102030');
    await enter('Count value', '77');
    await pick('Ember');
    await addressHas({ preset: 'ember', count: 'auto', colors: LAGOON });
    await enter('Spin value', '9');
    await pick('Default');
    await addressHas({ preset: undefined, count: '77', spin: '0.8', background: '#102030' });

    await pick('Anodize');
    await addressHas({ scene: 'anodize', colors: LAGOON, background: '#102030', time: undefined });
    await enter('Seed', 'other');
    await pick('Constellation');
    await addressHas({ scene: 'constellation', count: '77', seed: 'a', time: '1' });
    await until(async () => (await page.stats()).details.stars === 77, 'the stars');
    assert.equal((await page.stats()).time, 1);
  });

  await t.test('Back and Forward go through the picks, with the latest palette', async () => {
    await enter('Colors', 'gold');
    await back();
    await addressHas({ scene: 'anodize', seed: 'other', colors: 'gold' });
    await back();
    await addressHas({ scene: 'constellation', count: '77', colors: 'gold' });
    await page.evaluate(() => history.forward());
    await addressHas({ scene: 'anodize' });
  });

  await t.test('a reload keeps the last keystroke, and the other scenes', async () => {
    await field('Scale value').evaluate((input) => {
      // Sooner than any address could be written.
      input.addEventListener('keyup', ({ key }) => key === 'Enter' && location.reload());
    });
    const loaded = page.waitForEvent('load');
    await field('Scale value').press('ArrowUp');
    await enter('Scale value', '2.5');
    await loaded;
    await shows('Scale value', '2.5');
    await addressHas({ scale: '2.5' });
    await pick('Constellation');
    await pick('Ember');
    await addressHas({ preset: 'ember', spin: '9' });
  });

  await t.test('Back from the code keeps what was changed there', async () => {
    await press('Get the code', 'link');
    await until(() => page.evaluate(() => scrollY > 400), 'the code');
    await enter('Link color', 'tomato');
    await addressHas({ linkColor: 'tomato' });
    await page.evaluate(async () => {
      history.back();
      await new Promise((resolve) => addEventListener('popstate', resolve));
    });
    await addressHas({ linkColor: 'tomato' });
    assert.equal(await field('Link color').inputValue(), 'tomato');
  });

  await t.test(
    'undo takes back a slow drag, a reset, a pick and a link, each as one step',
    async () => {
      await visit(linkTo({ ...STILL, links: 3 }));
      const thumb = await page.named('slider', 'Links').evaluate((input) => {
        input.scrollIntoView({ block: 'center', behavior: 'instant' });
        return input.closest('.thumb').getBoundingClientRect().toJSON();
      });
      await page.mouse.move(thumb.x + 15, thumb.y + 15);
      await page.mouse.down();
      await page.mouse.move(thumb.x + 30, thumb.y + 15);
      await sleep(900);
      await page.mouse.move(thumb.x + 200, thumb.y + 15, { steps: 2 });
      await page.mouse.up();
      await press('Reset tuning');
      await pick('Anodize');
      const states = [{ links: '2' }, { links: '10' }, { links: '3' }, { linkColor: 'tomato' }];
      for (const fields of states) {
        await page.keyboard.press('Control+z');
        await addressHas(fields);
      }
      await press('Redo');
      await addressHas({ links: '3', time: '1' });
      await page.keyboard.press('Control+Shift+z');
      await addressHas({ links: '10' });
      await enter('Spin value', '4');
      assert.equal(await page.named('button', 'Redo').getAttribute('aria-disabled'), 'true');
    },
  );

  await t.test('a typed colour stays, even if it is the default', async () => {
    await visit(linkTo(STILL));
    const own = await field('Color').inputValue();
    await enter('Color', `${own} `);
    await visit(`${new URL(await page.copyLink()).hash}&`);
    await enter('Background', 'white');
    await addressHas({ background: 'white', color: own });
    assert.notEqual(await field('Link color').inputValue(), '#7fa9ff', 'the others adapt');
  });

  await t.test('a faulty link opens what it can, and stays in the address', async () => {
    const faulty = '#scene=constelation&count=55&paused=true&text=Hi';
    await visit(faulty);
    assert.match(`${await page.alerts()}`, /Did you mean constellation/);
    assert.equal((await page.stats()).details.stars, 55);
    await page.reload();
    await shows('Text', 'Hi');
    assert.equal(new URL(page.url()).hash, faulty);
    await enter('Count value', '56');
    await addressHas({ scene: 'constellation', count: '56', text: 'Hi' });
    assert.deepEqual(await page.alerts(), []);
    await back();
    await until(() => new URL(page.url()).hash === faulty, 'the faulty link');
    assert.deepEqual([...page.messages, ...page.crashes], []);
  });

  await t.test('a damaged picture is called that', async () => {
    const mask = 'data:image/png;base64,iVBORw0KGgo';
    await visit(linkTo({ ...STILL, mask }));
    const [alert] = await until(async () => (await page.alerts()).length && page.alerts());
    assert.match(alert, /^Mask is left out: its picture is damaged or cut short/);
    await addressHas({ mask });
    assert.equal(fieldsOf(await page.copyLink()).mask, undefined);
  });
});
