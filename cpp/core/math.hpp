// The elementary functions that simulations use. They are built from + - * / and sqrt alone, so
// they round alike natively and in wasm, which a platform's libm does not promise.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>

namespace backlit {

using glm::ivec2;
using glm::ivec3;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTau = 2 * kPi;
inline constexpr float kBallVolume = 4 * kPi / 3;  ///< With a radius of 1.
inline constexpr float kRadiansPerDegree = kPi / 180;

/// Takes a double, so that an angle which grows with time stays exact for years.
float sine(double radians);
float cosine(double radians);
float cubeRoot(float value);
/// e to a power, which is clamped to what a float can hold.
float exponential(float power);
/// The natural logarithm of a positive value.
float logarithm(float value);

/// The unit vector at an angle from the x axis.
inline vec2 heading(double radians) {
  return {cosine(radians), sine(radians)};
}

/// Turns a vector by the angle of a `heading`.
inline vec2 turned(vec2 vector, vec2 turn) {
  return {(turn.x * vector.x) - (turn.y * vector.y), (turn.y * vector.x) + (turn.x * vector.y)};
}

/// Where `value` falls within a repeating period, from 0 up to the period.
inline float wrapped(double value, double period) {
  return float(value - (std::floor(value / period) * period));
}

/// The share of a gap that closes in `seconds`, for a quantity that follows with a time lag.
inline float easing(float seconds, float lagSeconds) {
  return 1 - exponential(-seconds / lagSeconds);
}

}  // namespace backlit
