// Seeded random numbers (Steele, Lea and Flood's SplitMix64). People save seeds, so the sequences
// here are part of what a seed means: changing one changes every saved picture.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/hash.hpp"
#include "core/math.hpp"

namespace backlit {

/// The number behind a seed as the user wrote it.
inline uint64_t seedFromText(std::string_view text) {
  Hash hash;
  hash.addAll(text);
  return hash.value();
}

class Random {
 public:
  /// Streams of one seed are independent, so a stream a purpose keeps one draw from moving another.
  explicit Random(uint64_t seed = 0, uint64_t stream = 0) : state_(mix(seed + mix(stream))) {}

  uint32_t bits() {
    state_ += 0x9e3779b97f4a7c15;
    return uint32_t(mix(state_) >> 32);
  }

  /// From 0 up to, but never, 1.
  float uniform() { return float(bits() >> 8) * 0x1p-24F; }
  float uniform(float low, float high) { return low + ((high - low) * uniform()); }
  /// A whole number from 0 up to, but never, `count`.
  int below(int count) { return int((uint64_t(bits()) * uint64_t(count)) >> 32); }
  bool chance(float probability) { return uniform() < probability; }

  /// The Box-Muller transform.
  float normal(float mean, float deviation) {
    const float radius = std::sqrt(-2 * logarithm(1 - uniform()));
    return mean + (deviation * radius * cosine(uniform(0, kTau)));
  }

  /// Uniform over the unit disc.
  vec2 inDisc() {
    const float radius = std::sqrt(uniform());
    return radius * heading(uniform(0, kTau));
  }

  /// Uniform over the unit sphere. A uniform height is the same as an arccosine latitude.
  vec3 onSphere() {
    const float height = uniform(-1, 1);
    return {std::sqrt(1 - (height * height)) * heading(uniform(0, kTau)), height};
  }

  /// Uniform over the unit ball.
  vec3 inBall() {
    const float radius = cubeRoot(uniform());
    return radius * onSphere();
  }

 private:
  static uint64_t mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
  }

  uint64_t state_;
};

}  // namespace backlit
