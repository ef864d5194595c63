// The textures that a shader expects and that are not ours to ship: noise, idle inputs, and
// stand-ins for pictures.
#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"
#include "glsl/project.hpp"

namespace backlit::glsl {

struct Texels {
  ivec3 size{};                ///< A cube map has six layers, in GL's order.
  std::vector<uint32_t> rgba;  ///< Red is the low byte, and the first row is at v = 0.
};

/// A feed that is not generated gives one black texel.
Texels generate(Feed feed, bool flipped);

}  // namespace backlit::glsl
