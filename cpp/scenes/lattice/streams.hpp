// The random streams of a seed, one for each choice. People save seeds, so these numbers never
// change, and neither does the order of the draws within a stream. A new choice gets a new number.
#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace backlit::lattice {

enum class Stream : uint8_t {
  Aspect = 1,
  Framing = 2,
  Primitive = 3,
  Explosion = 4,
  Side = 5,
  Celestials = 6,
  BlastCenter = 7,
  /// Each lattice draws its traits from part 0, and stage n from part n.
  Center = 8,
  NarrowFrame = 9,
  FrameBorder = 10,
  FrameBody = 11,
  StarLattice = 12,
  Tracery = 13,
  /// One part for each member.
  CenterDamage = 14,
  FrameDamage = 15,
  RandomStars = 16,
  OrderedStars = 17,
  /// A celestial's part is its bit.
  Body = 18,
  /// One part for each corner of the noise's grid.
  Noise = 19,
};

inline Random randomOf(uint64_t seed, Stream stream, uint64_t part = 0) {
  return Random(seed, uint64_t(stream) | (part << 8));
}

}  // namespace backlit::lattice
