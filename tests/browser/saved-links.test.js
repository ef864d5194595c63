// Share links as release 0.1.0 wrote them, each with the state and the colours that it gave there.
// People save links. If this fails, the change is wrong: do not update the fixture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenes } from '../../tools/catalog.ts';
import savedLinks from '../fixtures/links-v1.json' with { type: 'json' };
import { fieldsOf, holdStage, openLink } from '../support/links.js';
import { openSite } from '../support/site.js';

/** Out of 255, in a cell's mean colour. It leaves room for another release of the software GPU. */
const MOST_GAP = 3;

test('a version 1 link opens as it did', async (t) => {
  const page = await openSite(t, '', { size: [420, 320], initScript: holdStage });
  for (const { name, link, hash, cells } of savedLinks) {
    // The version and the preset's name are the gallery's to write. The values must stay.
    const fields = Object.entries(fieldsOf(link)).filter(([key]) => !['v', 'preset'].includes(key));
    const skip = !scenes.some((scene) => scene.name === fieldsOf(link).scene);
    await t.test(name, { skip: skip && 'BACKLIT_SCENES' in process.env }, async () => {
      const opened = await openLink(page, link);
      assert.deepEqual(await page.getByRole('alert').filter({ hasText: /./ }).allInnerTexts(), []);
      for (const [key, value] of fields) assert.equal(opened.values[key], value, key);
      assert.equal(opened.hash, hash);
      // A link with text has no colours on record, since they depend on the machine's fonts.
      if (!cells) return;
      const gaps = [...Uint8Array.fromHex(cells)].map((was, index) => was - opened.cells[index]);
      assert.ok(Math.max(...gaps.map(Math.abs)) <= MOST_GAP, `the colours are off by ${gaps}`);
    });
  }
  assert.deepEqual([page.messages, page.crashes], [[], []]);
});
