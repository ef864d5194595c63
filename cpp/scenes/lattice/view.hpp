// The rectangle of the piece that shows. Its middle is the origin, y is up, and z is toward us.
#pragma once

#include <algorithm>
#include <array>

#include "core/math.hpp"
#include "scenes/lattice/choices.hpp"

namespace backlit::lattice {

inline constexpr float kShortSide = 500;
/// A longer box, such as a banner, sees a closer strip of the piece, where the members still read.
inline constexpr float kLongestSide = 4500;

/// The view that has the shape of a box.
inline vec2 viewFilling(vec2 box) {
  return box * std::min(kShortSide / std::min(box.x, box.y), kLongestSide / std::max(box.x, box.y));
}

inline vec2 viewHolding(Aspect dimension) {
  constexpr auto kViews = std::to_array<vec2>({{500, 2000.F / 3}, {500, 500}, {750, 500}});
  return kViews[int(dimension)];
}

}  // namespace backlit::lattice
