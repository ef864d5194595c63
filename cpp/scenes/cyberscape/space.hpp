// The space that everything drifts in. x and y are CSS pixels in the box, as they are seen, so the
// field is even from edge to edge at every depth. z points away, and sets how large things look.
// Velocities are pixels a step.
#pragma once

#include <algorithm>

#include "core/points.hpp"
#include "scenes/cyberscape/options.hpp"

namespace backlit::cyberscape {

inline constexpr float kStepSeconds = 1.F / float(kAbout.stepsPerSecond);
inline constexpr float kDepth = 300;  ///< On either side of the screen.

/// The streams of the seed. Mote n has `kFirstMoteStream + n`.
enum Stream : uint8_t { kSolidStream, kGlitchStream, kKickStream, kBurstStream, kFirstMoteStream };

inline Float4 scaleAt(Float4 depth) {
  constexpr float kEyeDistance = 500;
  return max(kEyeDistance / max(kEyeDistance + depth, splat(kEyeDistance / 1.5F)), splat(0.5F));
}

inline float scaleAt(float depth) {
  return scaleAt(splat(depth))[0];
}

/// Brings a place that is more than `margin` outside the box back in at the other side.
inline vec3 wrappedAround(vec3 place, vec2 size, float margin) {
  const vec2 span = size + (2 * margin);
  return {vec2(place) - (span * glm::floor((vec2(place) + margin) / span)), place.z};
}

/// A force towards a point, which falls linearly to nothing at its reach.
struct Pull {
  vec3 center;
  float reach;
  float strength;     ///< The peak change of velocity. Below zero it pushes.
  float core = 0.5F;  ///< Within this it turns around, so things are held this far off.
  float light = 0;    ///< Up to 1, it brightens motes. Down to -1, it hides their threads.
  float depth = 0;    ///< 1 for a pull from a place in 3D, and 0 for one through all depths.
};

/// A pull's effect at four distances. The forces are to be multiplied by the gap to its centre.
struct Effect {
  Float4 closeness, inward, around;
};

inline Effect effectAt(const Pull& pull, Float4 distance) {
  distance = max(distance, splat(1));
  const Float4 closeness = max(1 - (distance / pull.reach), splat(0));
  const Float4 force = closeness * pull.strength / distance;
  return {.closeness = closeness,
          .inward = force * min((distance / pull.core) - 1, splat(1)),
          .around = force};
}

/// What a pull does to the velocity of something at a place.
inline vec3 forceOf(const Pull& pull, vec3 place) {
  const vec3 gap = (pull.center - place) * vec3(1, 1, pull.depth);
  return gap * effectAt(pull, splat(glm::length(gap))).inward[0];
}

}  // namespace backlit::cyberscape
