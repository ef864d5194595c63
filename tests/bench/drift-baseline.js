// The drift's step in JavaScript: the same six shears, polynomial sine, blocks and wrapping.

/** Runs in the page. `arrays` names a kind of typed array. Returns milliseconds a step. */
export function stepInJavaScript({ count, steps, arrays }) {
  const BLOCK = 1024;
  /** Adding and taking away this rounds a double, several times faster than Math.round. */
  const NO_FRACTIONS = 1.5 * 2 ** 52;
  const waves = Array.from({ length: 6 }, (_, index) => {
    const [across, down] = [index + 1.0, 3.0 - index];
    return Float64Array.of(across, down, -down * 1e-5, across * 1e-5, Math.random(), Math.random());
  });

  function shear(xs, ys, nears, begin, end, wave, time) {
    const [across, down, pushX, pushY] = [wave[0], wave[1], wave[2], wave[3]];
    const [layering, phase] = [wave[4], wave[5] + time];
    for (let index = begin; index < end; index++) {
      const x = xs[index];
      const y = ys[index];
      const near = nears[index];
      const turns = x * across + y * down + (near * layering + phase);
      const part = turns - (turns + NO_FRACTIONS - NO_FRACTIONS);
      const arch = part * (8 - 16 * Math.abs(part));
      const sine = arch * (0.776 + 0.224 * Math.abs(arch));
      const seen = 0.45 + 1.35 * near;
      xs[index] = x + seen * (2e-5 + sine * pushX);
      ys[index] = y + seen * (-1e-5 + sine * pushY);
    }
  }

  function wrap(xs, ys, nears, begin, end, shiftX, shiftY) {
    for (let index = begin; index < end; index++) {
      const seen = 0.45 + 1.35 * nears[index];
      const x = xs[index] + seen * shiftX;
      const y = ys[index] + seen * shiftY;
      xs[index] = x - (x + NO_FRACTIONS - NO_FRACTIONS);
      ys[index] = y - (y + NO_FRACTIONS - NO_FRACTIONS);
    }
  }

  const [xs, ys, nears] = [0.5, 0.5, 0].map((low) => {
    return globalThis[arrays].from({ length: count }, () => Math.random() - low);
  });
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    for (let step = 0; step < steps; step++) {
      for (let begin = 0; begin < count; begin += BLOCK) {
        const end = Math.min(begin + BLOCK, count);
        for (const wave of waves) shear(xs, ys, nears, begin, end, wave, step * 1e-4);
        wrap(xs, ys, nears, begin, end, 1e-9, 1e-9);
      }
    }
    return (performance.now() - start) / steps;
  });
  return times.sort((first, second) => first - second)[1];
}
