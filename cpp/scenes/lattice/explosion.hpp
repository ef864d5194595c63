// Blows a lattice apart: members near the blast become debris, and the rest near it are scattered.
#pragma once

#include "scenes/lattice/choices.hpp"
#include "scenes/lattice/lattice.hpp"
#include "scenes/lattice/streams.hpp"

namespace backlit::lattice {

inline constexpr int kShardsPerMember = 5;

/// Where a point explosion strikes. A twin also strikes opposite it.
vec2 blastCenter(uint64_t seed);

/// Each member has its own part of `stream`, so it meets the same fate in a box of any shape.
void explode(Lattice& lattice, Explosion explosion, uint64_t seed, Stream stream);

}  // namespace backlit::lattice
