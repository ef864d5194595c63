// The noise shader that anodize and the LED matrix share.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createNoise3D } from 'simplex-noise';
import { open } from '../support/page.js';
import { seeded } from '../support/random.js';

/** The simplex-noise package has the textbook constants, which are not continuous. */
const TEXTBOOK = { REACH: '0.6', PEAK: '32.0' };
const WIDTH = 64;

/** The value of a GLSL expression for each `point`, a vec4, with some constants replaced. */
function evaluate(page, expression, points, constants = {}) {
  return page.evaluate(
    async ([expression, numbers, constants, width]) => {
      const { createGpu, shaderText } = await import('/tests/support/gpu.js');
      const gpu = (window.gpu ??= createGpu());
      let source = await shaderText('common', 'simplex.glsl');
      for (const [name, value] of Object.entries(constants)) {
        source = source.replace(new RegExp(`${name}=[\\d.]+`), `${name}=${value}`);
      }
      const draw = gpu.compile(`${source} uniform sampler2D points; out vec4 pixel;
        void main() {
          vec4 point = texelFetch(points, ivec2(gl_FragCoord), 0);
          pixel = vec4(${expression});
        }`);
      const target = () => gpu.target(width, numbers.length / 4 / width, new Float32Array(numbers));
      const result = target();
      draw(result, { points: target() });
      return [...result.read().filter((_, index) => index % 4 === 0)];
    },
    [expression, points.flat(), constants, WIDTH],
  );
}

function largestGap(first, second) {
  return Math.max(...first.map((value, index) => Math.abs(value - second[index])));
}

test('simplex noise', async (t) => {
  const page = await open(t, { head: '' });
  const noise = (points, constants) => {
    return evaluate(page, 'simplex(point.xyz, int(point.w))', points, constants);
  };
  const random = seeded(1);
  const places = Array.from({ length: 2048 }, () => {
    return [0, 0, 0].map(() => Math.fround(random.between(-10, 10)));
  });

  await t.test('agrees with the simplex-noise package, given one permutation', async () => {
    const bytes = Array.from({ length: 256 }, (_, byte) => byte);
    const asPoints = bytes.map((byte) => [byte, 0, 0, 0]);
    const permutation = await evaluate(page, 'shuffle(ivec4(point))', asPoints);
    assert.equal(new Set(permutation).size, 256);

    // The draws that lead the package's Fisher-Yates shuffle to that permutation.
    const draws = permutation.map((wanted, index) => {
      const from = bytes.indexOf(wanted);
      [bytes[index], bytes[from]] = [wanted, bytes[index]];
      return (from - index + 0.5) / (256 - index);
    });
    const reference = createNoise3D(() => draws.shift());
    const points = places.map((place, index) => [...place, index % 300]);
    const expected = points.map(([x, y, z, laps]) => reference(x, y, z + 3 * laps));
    assert.ok(largestGap(await noise(points, TEXTBOOK), expected) < 1e-4);
  });

  await t.test('is continuous across cells, where the textbook constants are not', async () => {
    const line = Array.from({ length: 4096 }, (_, at) => [at / 1e3, 0.3 - at / 1500, at / 2700, 0]);
    const largestJolt = (values) => {
      const between = values.slice(2).map((value, index) => (value + values[index]) / 2);
      return largestGap(between, values.slice(1));
    };
    assert.ok(largestJolt(await noise(line)) < 1e-4);
    assert.ok(largestJolt(await noise(line, TEXTBOOK)) > 3e-4);
  });

  await t.test('spans -1 to 1, and has no seam at a lap or where the laps wrap', async () => {
    for (const laps of [0, 255]) {
      const before = await noise(places.map(([x, y]) => [x, y, 3, laps]));
      const after = await noise(places.map(([x, y]) => [x, y, 0, (laps + 1) % 256]));
      assert.ok(largestGap(before, after) < 1e-4);
      const peak = Math.max(...before.map(Math.abs));
      assert.ok(peak > 0.8 && peak <= 1, `peak ${peak}`);
    }
  });
});
