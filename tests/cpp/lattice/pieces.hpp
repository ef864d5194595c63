// What the lattice's tests share.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "scenes/lattice/simulation.hpp"

namespace backlit::lattice {

/// An intact center piece and nothing else.
inline Options centerOnly(Primitive primitive, const std::string& stages) {
  Options options;
  options.primitive.set(primitive);
  options.stages.value = stages;
  options.frame.set(Framing::None);
  options.explosion.set(Explosion::None);
  options.celestial.set(0);
  return options;
}

inline Lattice grown(const std::vector<Plan>& plans) {
  Lattice lattice;
  for (const Plan& plan : plans) {
    grow(plan, lattice);
  }
  return lattice;
}

inline Simulation built(const Options& options, uint64_t seed, vec2 size = {1280, 720}) {
  Simulation simulation;
  simulation.configure(options, {.size = size, .seed = seed});
  return simulation;
}

}  // namespace backlit::lattice
