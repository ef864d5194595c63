// The twelve celestial bodies, each a cloud of points with a distribution of its own.
#pragma once

#include "core/random.hpp"
#include "scenes/lattice/choices.hpp"
#include "scenes/lattice/sky.hpp"

namespace backlit::lattice {

void addCelestial(Sky& sky, Celestial kind, bool hasCenter, uint64_t seed);

/// Uniform over the square from `-bound` to `bound`.
inline vec2 within(float bound, Random& random) {
  return {random.uniform(-bound, bound), random.uniform(-bound, bound)};
}

}  // namespace backlit::lattice
