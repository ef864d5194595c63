// Taubin's heart, with y up: (x² + 9z²/4 + y² - 1)³ - x²y³ - 9z²y³/80 = 0, negative inside.
#pragma once

#include "core/neighbor_grid.hpp"

namespace backlit::liquid_heart {

inline constexpr Bounds kHeartBounds{.low = {-1.14F, -1, -0.69F}, .high = {1.14F, 1.24F, 0.69F}};
inline constexpr float kHeartVolume = 3.345F;

/// Roughly the height of a liquid that fills this share of the heart.
constexpr float levelOf(float fill) {
  return (1.42F * fill) - 0.42F;
}

/// False for a point that is not a number.
inline Int4 isInside(const Wide3& point) {
  const Wide3 square{.x = point.x * point.x, .y = point.y * point.y, .z = point.z * point.z};
  const Float4 ball = square.x + (square.z * (9.F / 4)) + square.y - 1;
  return ball * ball * ball < (square.x + (square.z * (9.F / 80))) * square.y * point.y;
}

/// For `wallNear`: the glass has no knife edge in its cleft, and a little less of a tip.
inline float glassRounding(float height) {
  return 3e-4F + (3e-3F * glm::clamp(height, 0.F, 1.F));
}

struct Wall {
  Float4 depth;  ///< How far inside the point is. It is exact only at the surface.
  Wide3 normal;  ///< Outward.
};

/// Uses the equation's cube root, x² + 9z²/4 + y² - 1 - y·cbrt(x² + 9z²/80), since the polynomial
/// has no gradient round its rim. That form is singular on the y axis, which two guards round off.
inline Wall wallNear(const Wide3& point, float rounding = 0) {
  constexpr float kValueGuard = 1e-7F;
  constexpr float kSlopeGuard = 0.01F;
  constexpr float kInverseCubeRootBits = 0x54a2fa80;
  const Wide3 square{.x = point.x * point.x, .y = point.y * point.y, .z = point.z * point.z};
  const Float4 offAxis = square.x + (square.z * (9.F / 80)) + (kValueGuard + rounding);

  // Newton's method for the inverse cube root, from a guess that divides the exponent by -3.
  const Float4 bits = __builtin_convertvector(std::bit_cast<Int4>(offAxis), Float4);
  auto inverse = std::bit_cast<Float4>(
      __builtin_convertvector(kInverseCubeRootBits - (bits * (1.F / 3)), Int4));
  for (int pass = 0; pass < 2; ++pass) {
    inverse *= (4 - (offAxis * inverse * inverse * inverse)) * (1.F / 3);
  }
  const Float4 root = offAxis * inverse * inverse;

  const Float4 value = square.x + (square.z * (9.F / 4)) + square.y - 1 - (point.y * root);
  const Float4 pinch = point.y / ((root * root) + kSlopeGuard);
  const Wide3 gradient{.x = point.x * (2 - (pinch * (2.F / 3))),
                       .y = (2 * point.y) - root,
                       .z = point.z * ((9.F / 2) - (pinch * (3.F / 40)))};
  const Float4 perSlope = 1 / sqrt(dot(gradient, gradient) + kValueGuard);
  return {.depth = -value * perSlope, .normal = gradient * perSlope};
}

}  // namespace backlit::liquid_heart
