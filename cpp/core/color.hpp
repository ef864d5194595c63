// Measures of sRGB colours.
#pragma once

#include "core/math.hpp"

namespace backlit {

/// The weights of linear red, green and blue.
inline constexpr vec3 kLuminance{0.2126F, 0.7152F, 0.0722F};

/// An sRGB channel as linear light.
inline float toLinear(float channel) {
  return channel <= 0.04045F ? channel / 12.92F
                             : exponential(2.4F * logarithm((channel + 0.055F) / 1.055F));
}

/// Its inverse.
inline float toSrgb(float light) {
  return light <= 0.0031308F ? light * 12.92F
                             : (1.055F * exponential(logarithm(light) / 2.4F)) - 0.055F;
}

/// WCAG 2's relative luminance.
inline float luminance(vec3 color) {
  return glm::dot(vec3(toLinear(color.r), toLinear(color.g), toLinear(color.b)), kLuminance);
}

}  // namespace backlit
