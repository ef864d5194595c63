// The light that the particles drift through. They are evenly spread, so this alone composes the
// picture: a winding band, a dimmer middle for a headline, and a lamp at the pointer.
#pragma once

#include "core/strokes.hpp"
#include "scenes/drift/simulation.hpp"

namespace backlit::drift {

/// Places are CSS pixels from the middle of the box.
class Lighting {
 public:
  Lighting(const Simulation& simulation, double time, float blend);

  /// The share of the particles there that are lit, from 0 to a little over 1. Only sharp ones
  /// show the strands, so that no large disc comes and goes quickly.
  [[nodiscard]] Float4 at(Float4 x, Float4 y, Float4 sharpness) const;
  /// What is left of their strength behind a headline.
  [[nodiscard]] Float4 clearing(Float4 x, Float4 y) const;
  /// The place on the ramp of the light itself. Its ends are reached inside the box.
  [[nodiscard]] Float4 tone(Float4 x) const { return 0.5F + (x * (1.25F * side_ / box_.x)); }
  void traceHaze(Strokes& haze) const;

 private:
  struct Band {
    Float4 middle, breadth;
    Float4 strand;  ///< How far two brighter strands are from its middle, in breadths.
    Float4 front;   ///< From -1 to 1: how near the first of them is.
  };
  [[nodiscard]] Band bandAt(Float4 x) const;

  const Character& character_;
  Attention attention_;
  vec2 box_;
  float unit_;  ///< The length of one of the band's waves.
  float side_;  ///< -1 mirrors it.
  float room_;  ///< 1 where there is room to go round a headline, and 0 in a strip or under a mask.
  vec4 phases_{};
};

}  // namespace backlit::drift
