// The heart's solver in typed-array JavaScript, as a baseline: cpp/scenes/liquid-heart/liquid.cpp
// with the same constants and grid, and with no beat, sway or pointer. Lengths are in reaches and
// time is in steps.
const REST_DENSITY = 1.64;
const STIFFNESS = 0.16;
const NEAR_STIFFNESS = 0.006;
const MAX_TENSION = 0.0025;
const VISCOSITY = 0.017;
const MAX_STRIDE = 0.45;
const WALL_GAP = 0.12;
const WALL_WEIGHT = 1.05;
const SLICES = 4;
const MAX_NEIGHBORS = 56;

function isInside(x, y, z) {
  const ball = x * x + 2.25 * z * z + y * y - 1;
  return ball * ball * ball < (x * x + 0.1125 * z * z) * y * y * y;
}

/**
 * `method` is how particles meet:
 *
 * - `gather`: each one lists all its neighbours and writes only to itself, as the wasm does.
 * - `scatter`: each pair is met once and pushes both ways. That is half the work, for one thread.
 * - `all pairs`: `scatter` with no grid.
 */
export function createLiquid(count, method, fill = 0.7) {
  const volume = 3.345 * fill;
  const bearable = 0.034 * (1.8 * Math.cbrt(volume / count) * 120) ** 2;
  const weight = Math.min(4.5, bearable);
  const spacing = Math.cbrt((volume * (1 + (0.1 * weight) / bearable)) / count);
  const reach = 1.8 * spacing;
  const gravity = weight / reach / 120 ** 2;

  const floats = (each) => new Float32Array(each * count);
  // Records of x, y, z and pressure, then stride and near pressure.
  const state = floats(8);
  const sorted = floats(8);
  const shifts = floats(3);
  const walls = floats(4);
  const cellOf = new Int32Array(count);
  const sortedCells = new Int32Array(count);
  const ends = new Int32Array(count);
  const neighbors = new Int32Array(count * MAX_NEIGHBORS);
  const distances = floats(MAX_NEIGHBORS);
  const row = SLICES * (Math.ceil(2.28 / reach) + 4);
  const layer = row * (Math.ceil(2.24 / reach) + 4);
  const cellStart = new Int32Array(layer * (Math.ceil(1.38 / reach) + 4) + 1);
  const rows = [-layer - row, -layer, row - layer, -row, 0, row, layer - row, layer, layer + row];
  const gathers = method === 'gather';

  // A lattice from the bottom up, shaken so that it melts.
  for (let y = -1, at = 0; at < state.length; y += spacing) {
    for (let z = -0.7; z < 0.7; z += spacing) {
      for (let x = -1.2; x < 1.2 && at < state.length; x += spacing) {
        if (!isInside(x, y, z)) continue;
        state.set(
          [x / reach, y / reach, z / reach, 0, 0.02 * Math.sin(at), 0, 0.02 * Math.cos(at)],
          at,
        );
        at += 8;
      }
    }
  }

  function predictAndSort() {
    const [left, bottom, back] = [1.14 / reach + 2, 1 / reach + 2, 0.69 / reach + 2];
    cellStart.fill(0);
    for (let index = 0, at = 0; index < count; index++, at += 8) {
      const x = (state[at] += state[at + 4]);
      const y = (state[at + 1] += state[at + 5] -= gravity);
      const z = (state[at + 2] += state[at + 6]);
      const cell =
        (((x + left) * SLICES) | 0) + ((y + bottom) | 0) * row + ((z + back) | 0) * layer;
      cellStart[(cellOf[index] = cell)]++;
    }
    for (let cell = 1; cell < cellStart.length; cell++) cellStart[cell] += cellStart[cell - 1];
    for (let index = count - 1; index >= 0; index--) {
      const place = --cellStart[cellOf[index]];
      sortedCells[place] = cellOf[index];
      for (let field = 0; field < 7; field++) sorted[8 * place + field] = state[8 * index + field];
    }
  }

  function meetWall() {
    for (let index = 0, at = 0; index < count; index++, at += 8) {
      const x = sorted[at] * reach;
      const y = sorted[at + 1] * reach;
      const z = sorted[at + 2] * reach;
      const root = Math.cbrt(x * x + 0.1125 * z * z + 1e-7);
      const pinch = y / (root * root + 0.01);
      const slopeX = x * (2 - pinch / 1.5);
      const slopeY = 2 * y - root;
      const slopeZ = z * (4.5 - pinch * 0.075);
      const perSlope = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY + slopeZ * slopeZ + 1e-7);
      const depth = ((1 + y * root - x * x - y * y - 2.25 * z * z) * perSlope) / reach;
      const near = Math.min(Math.max(1 - depth, 0), 1);
      walls[4 * index] = slopeX * perSlope;
      walls[4 * index + 1] = slopeY * perSlope;
      walls[4 * index + 2] = slopeZ * perSlope;
      walls[4 * index + 3] = depth;
      sorted[at + 3] = near * near * WALL_WEIGHT;
      sorted[at + 7] = near * near * near * WALL_WEIGHT;
    }
  }

  // Without a branch: every candidate is written, and only a near one is kept.
  function sweep(x, y, z, begin, end, length) {
    for (let other = 8 * begin; other < 8 * end; other += 8) {
      const gapX = sorted[other] - x;
      const gapY = sorted[other + 1] - y;
      const gapZ = sorted[other + 2] - z;
      const square = gapX * gapX + gapY * gapY + gapZ * gapZ;
      neighbors[length] = other;
      distances[length] = square;
      length += +(square < 1);
    }
    return length;
  }

  function findPressures() {
    for (let index = 0, at = 0, length = 0; index < count; index++, at += 8) {
      const x = sorted[at];
      const y = sorted[at + 1];
      const z = sorted[at + 2];
      const first = length;
      if (method === 'all pairs') {
        length = sweep(x, y, z, index + 1, count, length);
      } else {
        for (let run = gathers ? 0 : 4; run < 9; run++) {
          const middle = sortedCells[index] + rows[run];
          const begin = run === 4 && !gathers ? index + 1 : cellStart[middle - SLICES];
          length = sweep(x, y, z, begin, cellStart[middle + SLICES + 1], length);
        }
      }
      ends[index] = length;

      // A particle that gathers has found itself too.
      let density = sorted[at + 3] - +gathers;
      let nearDensity = sorted[at + 7] - +gathers;
      for (let slot = first; slot < length; slot++) {
        const near = 1 - (distances[slot] = Math.sqrt(distances[slot]));
        density += near * near;
        nearDensity += near * near * near;
        if (!gathers) {
          sorted[neighbors[slot] + 3] += near * near;
          sorted[neighbors[slot] + 7] += near * near * near;
        }
      }
      sorted[at + 3] = Math.max((1 - REST_DENSITY / (density + 1e-6)) * STIFFNESS, -MAX_TENSION);
      sorted[at + 7] = nearDensity * NEAR_STIFFNESS;
    }
  }

  function relax() {
    shifts.fill(0);
    for (let index = 0, at = 0, slot = 0; index < count; index++, at += 8) {
      const x = sorted[at];
      const y = sorted[at + 1];
      const z = sorted[at + 2];
      const pressure = sorted[at + 3];
      const strideX = sorted[at + 4];
      const strideY = sorted[at + 5];
      const strideZ = sorted[at + 6];
      const nearPressure = sorted[at + 7];
      let shiftX = shifts[3 * index];
      let shiftY = shifts[3 * index + 1];
      let shiftZ = shifts[3 * index + 2];
      for (const end = ends[index]; slot < end; slot++) {
        const other = neighbors[slot];
        const gapX = x - sorted[other];
        const gapY = y - sorted[other + 1];
        const gapZ = z - sorted[other + 2];
        const near = 1 - distances[slot];
        const perDistance = 1 / (distances[slot] + 1e-6);
        const closing =
          (sorted[other + 4] - strideX) * gapX +
          (sorted[other + 5] - strideY) * gapY +
          (sorted[other + 6] - strideZ) * gapZ;
        const pressures = pressure + sorted[other + 3] + near * (nearPressure + sorted[other + 7]);
        const push = (pressures + closing * perDistance * VISCOSITY) * near * perDistance;
        shiftX += gapX * push;
        shiftY += gapY * push;
        shiftZ += gapZ * push;
        if (!gathers) {
          const to = 3 * (other >> 3);
          shifts[to] -= gapX * push;
          shifts[to + 1] -= gapY * push;
          shifts[to + 2] -= gapZ * push;
        }
      }

      const normalX = walls[4 * index];
      const normalY = walls[4 * index + 1];
      const normalZ = walls[4 * index + 2];
      const depth = walls[4 * index + 3];
      const near = Math.min(Math.max(1 - depth, 0), 1);
      const trespass = WALL_GAP - depth + shiftX * normalX + shiftY * normalY + shiftZ * normalZ;
      const push = Math.max((pressure + near * nearPressure) * near * WALL_WEIGHT, trespass, 0);
      const moveX = strideX + shiftX - normalX * push;
      const moveY = strideY + shiftY - normalY * push;
      const moveZ = strideZ + shiftZ - normalZ * push;
      const share = Math.min(MAX_STRIDE / Math.sqrt(moveX ** 2 + moveY ** 2 + moveZ ** 2), 1);
      state[at] = x - strideX + (state[at + 4] = moveX * share);
      state[at + 1] = y - strideY + (state[at + 5] = moveY * share);
      state[at + 2] = z - strideZ + (state[at + 6] = moveZ * share);
      if (!isInside(state[at] * reach, state[at + 1] * reach, state[at + 2] * reach)) {
        for (let axis = at; axis < at + 3; axis++) {
          const from = sorted[axis] - sorted[axis + 4];
          state[axis] = from + (state[axis + 4] = -0.002 * from);
        }
      }
    }
  }

  return {
    step() {
      predictAndSort();
      meetWall();
      findPressures();
      relax();
    },
    /** Of the centre of mass, in the heart's lengths. */
    height: () => (state.reduce((sum, y, at) => (at % 8 === 1 ? sum + y : sum), 0) * reach) / count,
  };
}
