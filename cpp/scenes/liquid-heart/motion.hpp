// How the heart itself moves: it sways, rocks, beats and leans towards the pointer.
#pragma once

#include "scenes/liquid-heart/liquid.hpp"
#include "scenes/liquid-heart/view.hpp"

namespace backlit::liquid_heart {

inline constexpr double kBeatSeconds = 1.25;

/// The two thumps of a beat, from 0 to 1, at a time in seconds.
float thump(double time);

class Motion {
 public:
  /// `aim` is from -1 to 1 across the box. Returns what the liquid feels of the move.
  Forces step(const Options& options, const Step& step, vec2 aim, float gravity);

  /// Part of the way through the last step.
  [[nodiscard]] Pose pose(float blend) const;

 private:
  Pose pose_, previous_;
  float sway_ = 0;  ///< The option in radians, eased so that a change is no jolt.
  float spinRate_ = 0;
  double spun_ = 0;
  double rockPhase_ = 0;
  vec2 lean_{}, leanRate_{};
  vec3 spin_{};
};

}  // namespace backlit::liquid_heart
