// The sky behind a piece: random and ordered stars, and celestial bodies, all as stipple.
#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace backlit::lattice {

/// Anchors are laid out for a square view and spread over one of any shape. Offsets keep their
/// length, so a moon moves out into a wide view and stays round.
struct Spot {
  vec2 anchor{};
  vec2 offset{};
};

/// The dark body of a moon or a planet, which hides the stars.
struct Disc {
  Spot center;
  float radius;
};

struct Sky {
  std::vector<Spot> stars;
  std::vector<Spot> grains;  ///< The points of the celestial bodies.
  std::vector<Disc> discs;

  /// The points that show in a view: a place, a random number that is the point's own, and 1 for a
  /// star or 0 for a grain.
  [[nodiscard]] std::vector<vec4> pointsIn(vec2 view) const;
};

/// `hasCenter` moves the smaller bodies out from behind the center piece.
Sky makeSky(uint32_t celestials, bool hasCenter, uint64_t seed);

}  // namespace backlit::lattice
