// The fluid's step in typed-array JavaScript, as a baseline: water.cpp, pressure.cpp and trail.cpp
// of cpp/scenes/fluid, with the same stencils and grid. It leaves out the jets and the spring, and
// starts from a row of eddies.
const SECONDS = 1 / 30;
const DRAG = 0.018;
const CONFINEMENT = 0.006;
const TINY = 1e-9;
const BORDER = 3;

function createGrid(columns, rows) {
  const stride = columns + 8;
  const field = () => new Float32Array(stride * (rows + 2 * BORDER));
  return { columns, rows, stride, first: BORDER * stride, field };
}

function sweep({ columns, rows, stride, first }, from, inflow, kept, weight, to) {
  const own = kept - 4 * weight;
  for (let y = 1; y < rows; y++) {
    const start = first + y * stride;
    let left = 0;
    let here = from[start + 1];
    for (let at = start + 1, end = start + columns; at < end; at++) {
      const right = from[at + 1];
      const around = left + right + from[at - stride] + from[at + stride];
      to[at] = own * here + weight * (around + inflow[at]);
      left = here;
      here = right;
    }
  }
}

function coarsen(fine, from, coarse, to) {
  const { stride } = fine;
  for (let y = 1; y < coarse.rows; y++) {
    let at = fine.first + 2 * y * stride + 1;
    let left = from[at] + 0.5 * (from[at - stride] + from[at + stride]);
    const start = coarse.first + y * coarse.stride;
    for (let into = start + 1, end = start + coarse.columns; into < end; into++) {
      const middle = from[++at] + 0.5 * (from[at - stride] + from[at + stride]);
      const right = from[++at] + 0.5 * (from[at - stride] + from[at + stride]);
      to[into] = middle + 0.5 * (left + right);
      left = right;
    }
  }
}

function correct(coarse, from, fine, to) {
  for (let y = 1; y < fine.rows; y++) {
    const upper = coarse.first + (y >> 1) * coarse.stride;
    const lower = coarse.first + ((y + 1) >> 1) * coarse.stride;
    let at = fine.first + y * fine.stride;
    let on = 0;
    for (let x = 1, end = coarse.columns; x <= end; x++) {
      const next = 0.5 * (from[upper + x] + from[lower + x]);
      to[at++] += on;
      to[at++] += 0.5 * (on + next);
      on = next;
    }
  }
}

function cycle(levels, depth) {
  const { grid, pressure, inflow, spare } = levels[depth];
  const next = levels[depth + 1];
  for (let pass = 0; pass < (next ? 2 : 8); pass++) {
    if (pass === 1 && next) {
      sweep(grid, pressure, inflow, 0, 1, spare);
      coarsen(grid, spare, next.grid, next.inflow);
      next.pressure.fill(0);
      cycle(levels, depth + 1);
      correct(next.grid, next.pressure, grid, pressure);
    }
    sweep(grid, pressure, inflow, 1, 0.562 / 4, spare);
    sweep(grid, spare, inflow, 1, 1.39 / 4, pressure);
  }
}

/** How far the water goes at each value of a field. All the fields at the cells share one. */
function measureStrides({ columns, rows, stride, first }, speeds, back, aside, to) {
  for (let y = 0; y < rows; y++) {
    for (let at = first + y * stride, end = at + columns; at < end; at++) {
      const total = speeds[at] + speeds[at + back] + speeds[at + aside] + speeds[at + aside + back];
      const cells = total * (SECONDS / 4);
      to[at] = cells > 1 ? 1 : cells < -1 ? -1 : cells;
    }
  }
}

function carry({ columns, rows, stride, first }, strides, next, from, to, ramp, spreading, kept) {
  for (let y = 0; y < rows; y++) {
    for (let at = first + y * stride, end = at + columns; at < end; at++) {
      const cells = strides[at];
      const here = from[at];
      const behind = from[at - next];
      const ahead = from[at + next];
      const bend = ahead + behind - 2 * here;
      const third =
        cells > 0
          ? bend - (here + from[at - 2 * next] - 2 * behind)
          : here + from[at + 2 * next] - 2 * ahead - bend;
      const change =
        0.5 * (cells * bend - ahead + behind) + (1 / 6) * (1 - cells * cells) * third - ramp;
      const value = kept * here + cells * change + spreading * (1 - Math.abs(cells)) * bend;
      to[at] = Math.abs(value) > TINY ? value : 0;
    }
  }
}

function confine({ columns, rows, stride, first }, across, down, curls, newAcross, newDown) {
  for (let y = 0; y < rows; y++) {
    for (let at = first + y * stride, end = at + columns; at < end; at++) {
      curls[at] = down[at + 1] - down[at] - across[at + stride] + across[at];
    }
  }
  for (let y = 0; y < rows; y++) {
    let upperLeft = 0;
    let lowerLeft = 0;
    for (let at = first + y * stride, end = at + columns; at < end; at++) {
      const upperRight = curls[at - stride];
      const lowerRight = curls[at];
      const falling = Math.abs(lowerRight) - Math.abs(upperLeft);
      const rising = Math.abs(upperRight) - Math.abs(lowerLeft);
      const towardX = falling + rising;
      const towardY = falling - rising;
      const push =
        (((CONFINEMENT * SECONDS) / 4) * (upperLeft + upperRight + lowerLeft + lowerRight)) /
        Math.sqrt(towardX * towardX + towardY * towardY + TINY);
      newAcross[at] = (1 - DRAG * SECONDS) * across[at] + push * towardY;
      newDown[at] = (1 - DRAG * SECONDS) * down[at] - push * towardX;
      upperLeft = upperRight;
      lowerLeft = lowerRight;
    }
  }
}

function measureInflow({ columns, rows, stride, first }, across, down, to) {
  for (let y = 1; y < rows; y++) {
    for (let at = first + y * stride + 1, end = at + columns - 1; at < end; at++) {
      to[at] = across[at - 1] - across[at] + down[at - stride] - down[at];
    }
  }
}

function relieve({ columns, rows, stride, first }, pressure, across, down) {
  for (let y = 0; y < rows; y++) {
    for (let at = first + y * stride, end = at + columns; at < end; at++) {
      across[at] += pressure[at] - pressure[at + 1];
      down[at] += pressure[at] - pressure[at + stride];
    }
  }
}

function keep({ columns, rows, stride, first }, from, units, to, into) {
  for (let y = 0; y < rows; y++) {
    for (let at = first + y * stride, end = at + columns; at < end; at++, into += 4) {
      const value = from[at] * units + 32768.5;
      to[into] = value < 0 ? 0 : value > 65535 ? 65535 : value;
    }
  }
}

export function createWater(columns, rows) {
  const grid = createGrid(columns, rows);
  const { stride, first, field } = grid;
  const [across, down, carriedAcross, carriedDown, spare, stridesX, stridesY, ...parts] =
    Array.from({ length: 13 }, field);
  const before = new Uint16Array(4 * columns * rows);
  const levels = [];
  for (let level = grid; ; level = createGrid(level.columns / 2, level.rows / 2)) {
    levels.push({
      grid: level,
      pressure: level.field(),
      inflow: level.field(),
      spare: level.field(),
    });
    if ((level.columns | level.rows) % 2 || Math.min(level.columns, level.rows) < 6) break;
  }
  for (let y = 0; y < rows; y++) {
    for (let x = 0, at = first + y * stride; x < columns; x++, at++) {
      across[at] = 2 * Math.sin(x / 9) * Math.cos(y / 7);
      down[at] = -2 * Math.cos(x / 9) * Math.sin(y / 7);
      for (const ink of parts.slice(2)) ink[at] = Math.sin((x + y) / 11) ** 2;
    }
  }

  function move(from, to, rampX, rampY, spreading, kept) {
    carry(grid, stridesX, 1, from, spare, rampX, spreading, kept);
    carry(grid, stridesY, stride, spare, to, rampY, spreading, kept);
  }

  return {
    step() {
      measureStrides(grid, across, 0, 0, stridesX);
      measureStrides(grid, down, -stride, 1, stridesY);
      move(across, carriedAcross, 0, 0, 0, 1);
      measureStrides(grid, across, -1, stride, stridesX);
      measureStrides(grid, down, 0, 0, stridesY);
      move(down, carriedDown, 0, 0, 0, 1);
      confine(grid, carriedAcross, carriedDown, spare, across, down);
      measureInflow(grid, across, down, levels[0].inflow);
      for (let count = 0; count < 3; count++) cycle(levels, 0);
      relieve(grid, levels[0].pressure, across, down);

      measureStrides(grid, across, -1, 0, stridesX);
      measureStrides(grid, down, -stride, 0, stridesY);
      for (let part = 0; part < 4; part++) {
        keep(grid, parts[part], part < 2 ? 1024 : 8192, before, part);
        move(parts[part], parts[part], +(part === 0), +(part === 1), 0, 1);
      }
      for (let part = 4; part < 6; part++) move(parts[part], parts[part], 0, 0, 0.04, 0.999);
    },
    /** The greatest divergence, as a share of the greatest speed. */
    leak() {
      measureInflow(grid, across, down, spare.fill(0));
      const greatest = (values) => values.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
      return greatest(spare) / greatest(across);
    },
  };
}
