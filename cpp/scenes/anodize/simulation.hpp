// Anodize: where each colour channel is in the field at a given time, and the pointer's warm trail.
#pragma once

#include <array>

#include "scenes/anodize/options.hpp"

namespace backlit::anodize {

/// The gap between neighbouring channels at a time. At 1 they are unrelated.
double divergence(const Options& options, double seconds);

/// How far red, green and blue are along the field's time axis. Whole laps are counted apart from
/// the rest, so that a float holds a late time as finely as an early one.
struct Depths {
  /// Must match shaders/common/simplex.glsl, where the field repeats after kLaps.
  static constexpr int kLapLength = 3;
  static constexpr int kLaps = 256;
  vec3 laps, rest;
};

class Simulation {
 public:
  /// The trail is a chain of warm spots, each of which follows the one before.
  static constexpr int kSpots = 8;

  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] Depths depths(const Options& options, double seconds) const;
  /// A spot's place in CSS pixels and its heat from 0 to 1, part of the way through the last step.
  [[nodiscard]] vec3 spot(int index, float blend) const;

 private:
  World world_;
  double time_ = 0;
  double divergence_ = 0;
  vec3 torch_{};  ///< What the first spot follows. It cools slowly, so that a tap leaves a mark.
  std::array<vec3, kSpots> spots_{}, previousSpots_{};
};

}  // namespace backlit::anodize
