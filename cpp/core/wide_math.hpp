// Elementary functions of four lanes. Like core/math.hpp, they round alike natively and in wasm.
#pragma once

#include "core/math.hpp"
#include "core/simd.hpp"

namespace backlit {

/// What is left after taking away the nearest whole number: from -0.5 to 0.5. Good up to 4 million.
inline Float4 offWhole(Float4 value) {
  constexpr float kNoFractions = 0x1.8p23F;
  return value - ((value + kNoFractions) - kNoFractions);
}

/// The sine of an angle in whole turns, to about a thousandth: a parabola, and its square.
inline Float4 sineOfTurns(Float4 turns) {
  const Float4 x = offWhole(turns);
  const Float4 arch = x * (8 - (16 * abs(x)));
  return arch * (0.776F + (0.224F * abs(arch)));
}

inline Float4 cosineOfTurns(Float4 turns) {
  return sineOfTurns(turns + 0.25F);
}

/// Clamped from 0 to 1.
inline Float4 saturated(Float4 value) {
  return min(max(value, splat(0)), splat(1));
}

/// 0 up to 0, 1 from 1, and an S between.
inline Float4 smoothed(Float4 value) {
  const Float4 x = saturated(value);
  return x * x * (3 - (2 * x));
}

/// 1 at the middle, and falling smoothly to 0 where the squared distance is 1.
inline Float4 bell(Float4 squaredDistance) {
  const Float4 closeness = max(1 - squaredDistance, splat(0));
  return closeness * closeness;
}

/// `first` and the three whole numbers after it.
inline Float4 countingFrom(int first) {
  return __builtin_convertvector(kLaneNumbers + first, Float4);
}

}  // namespace backlit
