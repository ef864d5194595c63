// How the water stirs itself: jets that come and go, as a function of the seed and the time.
#pragma once

#include "scenes/fluid/tank.hpp"

namespace backlit::fluid {

/// A round patch of water that is being pushed and inked. Lengths are in cells.
struct Jet {
  vec2 place{};
  float radius = 1;
  vec2 velocity{};  ///< What the water is drawn towards.
  float grip = 0;   ///< The share of the way to that, a second.
  float spin = 0;   ///< Cells a second that the water gains round the patch, a second.
  float ink = 0;    ///< A second.
  float hue = 0;    ///< From 0 to 1, in the middle.
  vec2 hueSlope{};  ///< How it changes from there to the rim, before it is softly limited.
};

class Jets {
 public:
  Jets(const Options& options, const World& world, const Tank& tank);

  [[nodiscard]] int count() const { return inkers_ + eddies_; }
  [[nodiscard]] Jet at(int index, double time) const;
  [[nodiscard]] vec2 current() const;
  [[nodiscard]] float spring() const;

 private:
  Form form_;
  float stir_, swirl_;
  uint64_t seed_;
  Tank tank_;
  int eddies_, inkers_ = 0;
};

}  // namespace backlit::fluid
