// The heart that holds the liquid. Its equation is in a file that the shaders read too.
#pragma once

#include "core/neighbor_grid.hpp"

namespace backlit::liquid_heart {

using Real = Float4;
using Point = Wide3;
using glm::clamp;
#define FORMULA inline
#include "liquid-heart/equation.glsl"
#undef FORMULA

inline constexpr Bounds kHeartBounds{.low = {-1.14F, -1, -0.69F}, .high = {1.14F, 1.24F, 0.69F}};
inline constexpr float kHeartVolume = 3.345F;

/// Roughly the height of a liquid that fills this share of the heart.
constexpr float levelOf(float fill) {
  return (1.42F * fill) - 0.42F;
}

/// False for a point that is not a number.
inline Int4 isInside(const Wide3& point) {
  const Float4 ball = heartBall(point);
  return ball * ball * ball < heartOffAxis(point) * (point.y * point.y) * point.y;
}

struct Wall {
  Float4 depth;  ///< How far inside the point is. It is exact only at the surface.
  Wide3 normal;  ///< Outward.
};

/// Two guards round off the y axis, where the equation is singular.
inline Wall wallNear(const Wide3& point, float rounding = 0) {
  constexpr float kValueGuard = 1e-7F;
  constexpr float kSlopeGuard = 0.01F;
  constexpr float kInverseCubeRootBits = 0x54a2fa80;
  const Float4 offAxis = heartOffAxis(point) + (kValueGuard + rounding);

  // Newton's method for the inverse cube root, from a guess that divides the exponent by -3.
  const Float4 bits = __builtin_convertvector(std::bit_cast<Int4>(offAxis), Float4);
  auto inverse = std::bit_cast<Float4>(
      __builtin_convertvector(kInverseCubeRootBits - (bits * (1.F / 3)), Int4));
  for (int pass = 0; pass < 2; ++pass) {
    inverse *= (4 - (offAxis * inverse * inverse * inverse)) * (1.F / 3);
  }
  const Float4 root = offAxis * inverse * inverse;

  const Wide3 gradient = heartGradient(point, root, kSlopeGuard);
  const Float4 perSlope = 1 / sqrt(dot(gradient, gradient) + kValueGuard);
  return {.depth = -heartValue(point, root) * perSlope, .normal = gradient * perSlope};
}

}  // namespace backlit::liquid_heart
