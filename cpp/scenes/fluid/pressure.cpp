#include "scenes/fluid/pressure.hpp"

namespace backlit::fluid {
namespace {

constexpr int kCycles = 3;
/// Two Jacobi sweeps with these weights, which are Chebyshev's, damp all that a coarser grid
/// misses.
constexpr float kLightSweep = 0.562F / 4;
constexpr float kHeavySweep = 1.39F / 4;
constexpr int kCoarsestSmoothings = 8;
constexpr int kShortestSide = 3;

/// Puts back the zeros at both ends of a row, which whole groups of lanes run over.
void openEnds(float* row, int columns) {
  row[0] = 0;
  store(row + columns, Float4{});
}

/// Writes `kept` times the pressure, plus `weight` times what is still unbalanced.
void sweep(const Field& pressure, const Field& inflow, float kept, float weight, Field& result) {
  const int columns = pressure.size().x;
  const int stride = pressure.stride();
  forEachRow(pressure.size() - ivec2(0, 1), [&](int above) {
    const float* from = pressure.row(above + 1);
    const float* source = inflow.row(above + 1);
    float* to = result.row(above + 1);
    const Float4 own = splat(kept - (4 * weight));
    const Float4 others = splat(weight);
    for (int x = 0, end = columns, down = stride; x < end; x += kLanes) {
      const float* at = from + x;
      const Float4 around = (load(at - 1) + load(at + 1)) + (load(at - down) + load(at + down));
      store(to + x, (own * load(at)) + (others * (around + load(source + x))));
    }
    openEnds(to, columns);
  });
}

/// Full weighting, times four for the cells' area.
void coarsen(const Field& fine, Field& coarse) {
  forEachRow(coarse.size(), [&](int y) {
    const auto column = [from = fine.row(2 * y), down = fine.stride()](int x) {
      return load(from + x) + (0.5F * (load(from + x - down) + load(from + x + down)));
    };
    float* to = coarse.row(y);
    Float4 before{};
    for (int x = 0, end = coarse.size().x; x < end; x += kLanes) {
      const Float4 low = column(2 * x);
      const Float4 high = column((2 * x) + kLanes);
      const Float4 right = __builtin_shufflevector(low, high, 1, 3, 5, 7);
      const Float4 left = __builtin_shufflevector(before, right, 3, 4, 5, 6);
      store(to + x, __builtin_shufflevector(low, high, 0, 2, 4, 6) + (0.5F * (left + right)));
      before = right;
    }
  });
}

/// Adds the coarse field, interpolated, to the fine one.
void correct(const Field& coarse, Field& fine) {
  forEachRow(fine.size(), [&](int y) {
    const float* upper = coarse.row(y / 2);
    const float* lower = coarse.row((y + 1) / 2);
    float* to = fine.row(y);
    for (int x = 0, end = coarse.size().x; x < end; x += kLanes, to += 2 * kLanes) {
      const Float4 on = 0.5F * (load(upper + x) + load(lower + x));
      const Float4 between = (0.5F * on) + (0.25F * (load(upper + x + 1) + load(lower + x + 1)));
      store(to, load(to) + __builtin_shufflevector(on, between, 0, 4, 1, 5));
      store(to + kLanes, load(to + kLanes) + __builtin_shufflevector(on, between, 2, 6, 3, 7));
    }
  });
}

}  // namespace

Pressure::Pressure(ivec2 size) {
  for (Level& level : levels_) {
    level.pressure = level.inflow = level.spare = Field(size);
    ++levelCount_;
    if ((size.x | size.y) % 2 == 1 || std::min(size.x, size.y) < 2 * kShortestSide) {
      break;
    }
    size /= 2;
  }
}

const Field& Pressure::solve() {
  for (int count = 0; count < kCycles; ++count) {
    cycle(0);
  }
  return levels_[0].pressure;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each level.
void Pressure::cycle(int depth) {
  auto& [pressure, inflow, spare] = levels_[depth];
  const bool coarsest = depth + 1 == levelCount_;
  for (int pass = 0; pass < (coarsest ? kCoarsestSmoothings : 2); ++pass) {
    if (pass == 1 && !coarsest) {
      Level& next = levels_[depth + 1];
      sweep(pressure, inflow, 0, 1, spare);
      coarsen(spare, next.inflow);
      next.pressure.clear();
      cycle(depth + 1);
      correct(next.pressure, pressure);
    }
    sweep(pressure, inflow, 1, kLightSweep, spare);
    sweep(spare, inflow, 1, kHeavySweep, pressure);
  }
}

}  // namespace backlit::fluid
