// The gallery's place for a shader: typing, errors, uniforms, files and links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { linkTo, openGallery, STILL } from '../support/gallery.js';
import { fieldsOf } from '../support/links.js';
import { until } from '../support/page.js';
import { gap } from '../support/picture.js';
import { exported, pass, toy } from '../support/shaders.js';
import { accessibilityFaults, scrollsSideways } from '../support/site.js';

const KNOBS = toy(
  'tint * amount + vec3(shift, float(steps) / 8.0) * float(on), 1',
  `uniform float amount; // 0..1 = 0.4  How strong.
uniform vec3 tint; // color = #ff0000
uniform vec2 shift; // 0..1 = 0.2, 0.4
uniform int steps; // 0..8
uniform bool on;`,
);
const SHADER = { scene: 'shader', paused: true };

const packed = (source) => `deflate:${deflateSync(source).toString('base64url')}`;
const sourceIn = (link) =>
  `${inflateSync(Buffer.from(fieldsOf(link).source.slice(8), 'base64url'))}`;

test('the shader editor', async (t) => {
  const page = await openGallery(t, linkTo(STILL), { size: [1200, 560] });
  const editor = page.field('Shader source');
  const middle = async () => (await page.snapshot({ width: 16 })).at(8, 4);
  const shows = (...color) => until(async () => gap(await middle(), color) <= 1, `${color}`);
  const marked = () => page.locator('.cm-line:has(.cm-lintRange-error)').allInnerTexts();
  const editorFiles = () =>
    page.evaluate(
      () => performance.getEntries().filter(({ name }) => /code-mirror/.test(name)).length,
    );

  async function write(code) {
    await editor.press('Control+a');
    await page.keyboard.insertText(code);
  }

  async function drop(name, text) {
    await page.locator('.stage').evaluate(
      (stage, [name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        stage.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  }

  await t.test('it loads when a shader is dropped, whichever scene is showing', async () => {
    await drop('notes.txt', 'Buy milk');
    await page.getByText('notes.txt is not a shader').waitFor();
    assert.equal(await editorFiles(), 0);
    await drop('sea.glsl', toy('0, 0, 1, 1'));
    await editor.waitFor();
    assert.equal(await editorFiles(), 1);
    await page.press('Hide the caption');
    await shows(0, 0, 255);
  });

  await t.test(
    'it compiles as you type, and marks an error while the last shader runs',
    async () => {
      await write(toy('0, 1, 0, 1'));
      await shows(0, 255, 0);
      await editor.press('Control+Home');
      await page.keyboard.insertText('// One\n// Two\nfloat x = oops;');
      await page.getByRole('button', { name: /^line 3: 'oops'/ }).waitFor();
      assert.deepEqual(await marked(), ['float x = oops;']);
      await shows(0, 255, 0);
      assert.deepEqual(await page.alerts(), []);
      assert.deepEqual(await accessibilityFaults(page), []);
    },
  );

  await t.test(
    'a reload keeps the last keystroke, even of code that does not compile',
    async () => {
      await editor.press('End');
      await page.keyboard.insertText(' // Mine');
      await page.reload();
      await until(async () => `${await marked()}` === 'float x = oops; // Mine', 'the mark');
      await page.press('Hide the caption');
      await write(KNOBS);
      await shows(102, 0, 0);
      await until(async () => !(await marked()).length, 'the mark to go');
    },
  );

  await t.test('each declared uniform gets a control, and the code has its value', async () => {
    assert.equal(await page.field('Tint').inputValue(), '#ff0000');
    await page.enter('Amount value', '7');
    assert.deepEqual(await page.alerts(), ['It must be a number from 0 to 1']);
    await page.named('slider', 'Amount').press('End');
    await page.enter('Tint', 'blue');
    await page.named('switch', 'On').press('Space');
    await page.enter('Shift y value', '1');
    await shows(51, 255, 255);
    const uniforms = 'amount: 1; tint: blue; on: true; shift: 0.2, 1';
    await page.addressHas({ uniforms });
    const code = await page.locator('#code pre').first().textContent();
    assert.ok(code.includes(uniforms) && code.includes('void mainImage'));

    await page.press('Reset Shift y');
    await shows(51, 102, 255);
    await write(toy('tint, 1', 'uniform vec3 tint; // color'));
    await page.addressHas({ uniforms: 'tint: blue' });
    await page.pick('Paper');
    await shows(0, 0, 255);
  });

  await t.test('a pasted export has a page for each pass, and an error names its own', async () => {
    const image = pass('image', toy('texture(iChannel0, vec2(0.5)).rgb, 1'), 'B');
    const text = exported(image, pass('B', toy('level, 0, 0, 1')), pass('common', '// None'));
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await editor.press('Control+v');
    await page.getByRole('button', { name: /^Buffer B, line 2: 'level'/ }).click();
    await until(async () => /level, 0/.test(await marked()), 'the mark');
    await page.pick('Common');
    await write('const float level = 0.6;');
    await shows(153, 0, 0);
  });

  await t.test('a long source fits in a link, which shows it and waits for a click', async () => {
    const steps = Array.from({ length: 2000 }, (_, at) => `// Step ${at} of a very long story.`);
    const source = `${toy('1, 1, 0, 1')}\n${steps.join('\n')} ✓`;
    await drop('long.frag', source);
    await shows(255, 255, 0);
    const link = await page.copyLink();
    assert.ok(link.length < source.length / 8, `${link.length}`);
    assert.equal(sourceIn(link), source);

    await page.evaluate(() => navigator.clipboard.writeText(''));
    const other = await openGallery(t, new URL(link).hash, { size: [360, 640] });
    await other.getByText('// Step 1 of a very long story.').first().waitFor();
    const isYellow = async () => gap((await other.snapshot()).at(300, 60), [255, 255, 0]) <= 1;
    await other.pick('Anodize');
    await other.pick('Shader');
    await other.reload();
    await other.ready();
    await other.press('Hide the caption');
    assert.equal(await isYellow(), false);
    assert.doesNotMatch(await other.locator('#code').textContent(), /long story/);
    assert.equal(await scrollsSideways(other), false);
    await other.press('Run it');
    await until(isYellow, 'the shader');
    await other.close();
  });

  await t.test('a link names no address, and a damaged or swollen shader is refused', async () => {
    const address = `${page.server.origin}/seen`;
    const source = packed(toy('1'));
    for (const [fields, message] of [
      [{ file: address }, /^file .* must hold its shader/],
      [{ channel0: address, channel1: 'noise' }, /^channel0 .* data: URL$/],
      [{ source: source.slice(0, -9) }, /^source .* damaged/],
      [{ source: packed(' '.repeat(3e6)) }, /over 2 MB/],
    ]) {
      await page.visit(linkTo({ ...SHADER, ...fields }));
      assert.match(`${await page.alerts()}`, message);
    }
    await page.visit(`#v=1&scene=shader&seed=1&background=red&source=${source.slice(0, 30)}`);
    assert.match(`${await page.alerts()}`, /^This link is cut short at "source"[^\n]*$/);
    assert.deepEqual([page.crashes, page.strays], [[], []]);
  });
});
