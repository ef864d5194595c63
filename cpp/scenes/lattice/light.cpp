#include "scenes/lattice/light.hpp"

#include <algorithm>
#include <array>

namespace backlit::lattice {
namespace {

/// The path is a flat loop around the line of sight. It never goes behind the piece, where all
/// would be dark, and never through the line of sight, where shadows hide behind what casts them.
constexpr float kSwingRadians = 66 * kRadiansPerDegree;
constexpr float kBowRadians = 34 * kRadiansPerDegree;
constexpr double kLoopSeconds = 240;
/// The phase at which the swing is 60 degrees.
constexpr double kStartPhase = 0.4297;

constexpr float kAimLagSeconds = 0.45F;
constexpr float kPullLagSeconds = 0.6F;
constexpr float kReleaseLagSeconds = 2.5F;
constexpr float kMaxPull = 0.85F;

}  // namespace

void Light::follow(const Step& step, vec2 box) {
  const Pointer& pointer = step.input.pointer();
  if (!pointer.active) {
    pull_ -= pull_ * easing(step.seconds, kReleaseLagSeconds);
    return;
  }
  const vec2 across = pointer.across(box) * vec2(1, -1);
  const vec2 wanted = across * (kSwingRadians / std::max(glm::length(across), 1.F));
  aim_ = glm::mix(aim_, wanted, pull_ > 0.01F ? easing(step.seconds, kAimLagSeconds) : 1);
  pull_ = glm::mix(pull_, kMaxPull, easing(step.seconds, kPullLagSeconds));
}

vec3 Light::direction(Side side, double time) const {
  constexpr auto kSides = std::to_array<vec2>({{-1, 0}, {1, 0}, {0, 1}, {0, -1}});
  const vec2 along = kSides[int(side)];
  const double phase = time * (kTau / kLoopSeconds);
  const vec2 onPath = (along * (kSwingRadians * cosine(phase + kStartPhase))) +
                      (glm::abs(vec2(along.y, along.x)) * (kBowRadians * sine(phase)));
  const vec2 angles = glm::mix(onPath, aim_, pull_);
  const float offAxis = std::max(glm::length(angles), 1e-6F);
  return {angles * (sine(offAxis) / offAxis), cosine(offAxis)};
}

}  // namespace backlit::lattice
