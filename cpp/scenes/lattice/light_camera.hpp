// The piece as the light sees it, for the shadow map.
#pragma once

#include "core/math.hpp"

namespace backlit::lattice {

/// A perspective view. The dot products of a point (x, y, z, 1) with `right`, `up` and `ahead` are
/// its clip coordinates x, y and w.
struct LightCamera {
  vec3 position{};
  vec4 right{}, up{}, ahead{};
  float nearest = 0;  ///< The distance of the near plane. There is no far one.
  float spread = 0;   ///< The width of its wider side, at a distance of 1.
};

/// The narrowest view that takes in all that shows, between two depths. The light is always outside
/// the piece, so one map does the work of a cube's six.
LightCamera aimLight(vec3 direction, vec2 view, vec2 depths);

}  // namespace backlit::lattice
