// The room that a scene leaves in its middle for a headline.
#pragma once

#include <algorithm>

#include "core/wide_math.hpp"

namespace backlit {

/// From 0 for a box as narrow as a header, to 1 for one with a screen's breadth in CSS pixels.
inline float roominess(float breadth) {
  constexpr float kStrip = 120;
  constexpr float kScreen = 480;
  return std::clamp((breadth - kStrip) / (kScreen - kStrip), 0.F, 1.F);
}

/// The share of its strength that the scene keeps at a place, measured from the middle of the box.
inline Float4 besideHeadline(Float4 x, Float4 y, vec2 box, float room) {
  constexpr float kDeepest = 0.85F;
  const Float4 wide = x / std::max(0.46F * box.x, 0.4F * box.y);
  const Float4 high = y / (0.3F * box.y);
  return 1 - (kDeepest * room * bell((wide * wide) + (high * high)));
}

}  // namespace backlit
