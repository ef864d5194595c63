// The files that the gallery hands over.
import { unzipSync } from 'fflate';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { linkTo, openGallery } from './gallery.js';
import { until } from './page.js';

/** Unpacks a zip, under a path, into a folder that goes with the test. */
export function unzipped(test, zip, under = '') {
  const folder = mkdtempSync(join(tmpdir(), 'backlit-zip-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const files = unzipSync(zip);
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(folder, under, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  return { folder, names: Object.keys(files).sort() };
}

/** Like `openGallery`, at these options. The page also has `files`, its downloads so far. */
export async function openForDownloads(test, options) {
  const page = await openGallery(test, linkTo(options), { size: [900, 520] });
  const files = [];
  page.on('download', (file) => files.push(file));

  return Object.assign(page, {
    files,
    show: (options) => page.visit(linkTo(options)),
    stageSize: () => page.locator('.stage').evaluate((box) => [box.clientWidth, box.clientHeight]),
    async turn(name, isOn) {
      const toggle = page.named('switch', name);
      if ((await toggle.isChecked()) !== isOn) await toggle.press('Space');
    },
    async copy(button) {
      await page.press(button);
      return page.evaluate(() => navigator.clipboard.readText());
    },
    /** `action` is a function, or the name of a button. */
    async download(action) {
      const count = files.length;
      await (action.call ? action() : page.press(action));
      const file = await until(() => files[count], 'a download', 120_000);
      return Object.assign(readFileSync(await file.path()), { name: file.suggestedFilename() });
    },
  });
}
