#include "scenes/liquid-heart/motion.hpp"

#include <algorithm>

namespace backlit::liquid_heart {
namespace {

constexpr float kSwaySeconds = 14;
constexpr float kOptionLagSeconds = 0.8F;
/// Once the spin is turned off, the heart comes round to face the viewer this slowly.
constexpr float kFacingLagSeconds = 2;

/// The heart rocks a little slower than the liquid's own slosh, whose rate goes with √gravity.
constexpr float kRockRatePerRootGravity = 0.9F;
constexpr float kRockPerSway = 0.09F;
/// It hangs like a pendant, so rocking also throws the liquid sideways: this share of gravity for
/// each radian.
constexpr float kSwingPerRock = 1.1F;

constexpr vec2 kMaxLeanRadians{0.42F, 0.16F};
constexpr float kLeanStiffness = 22;
constexpr float kLeanDamping = 7;
constexpr float kLeanSwingLength = 0.35F;

constexpr float kSecondThumpSeconds = 0.3F;
constexpr float kSecondThumpShare = 0.6F;
constexpr float kThumpSeconds = 0.4F;

}  // namespace

float thump(double time) {
  const auto bump = [](float seconds) {
    const float through = std::clamp(seconds / kThumpSeconds, 0.F, 1.F);
    const float rest = 1 - through;
    return (729.F / 16) * (through * through) * (rest * rest * rest * rest);
  };
  const float seconds = wrapped(time, kBeatSeconds);
  return bump(seconds) + (kSecondThumpShare * bump(seconds - kSecondThumpSeconds));
}

Forces Motion::step(const Options& options, const Step& step, vec2 aim, float gravity) {
  const float ease = easing(step.seconds, kOptionLagSeconds);
  sway_ = glm::mix(sway_, options.sway * kRadiansPerDegree, ease);
  spinRate_ = glm::mix(spinRate_, options.spin * kRadiansPerDegree, ease);
  spun_ += spinRate_ * step.seconds;
  if (options.spin == 0) {
    spun_ -= (wrapped(spun_ + (kPi / 2), kPi) - (kPi / 2)) * step.seconds / kFacingLagSeconds;
  }
  rockPhase_ += kRockRatePerRootGravity * std::sqrt(std::max(gravity, 1.F)) * step.seconds;
  const vec2 rock =
      sway_ * kRockPerSway *
      vec2(sine(rockPhase_) + (0.35F * sine(1.83 * rockPhase_)), 0.2F * sine(1.37 * rockPhase_));
  const vec2 leanPull =
      (((aim * kMaxLeanRadians) - lean_) * kLeanStiffness) - (leanRate_ * kLeanDamping);
  leanRate_ += leanPull * step.seconds;
  lean_ += leanRate_ * step.seconds;

  previous_ = pose_;
  pose_ = {.yaw = spun_ + (sway_ * sine(step.time * (kTau / kSwaySeconds))),
           .tip = rock + lean_,
           .pulse = options.beat * thump(step.time)};

  // A vector times a rotation is that vector in the heart's frame.
  const mat3 rotation = pose_.rotation();
  const vec2 tipped = pose_.tip - previous_.tip;
  const vec3 turned =
      (vec3(tipped.y, 0, -tipped.x) * rotation) + vec3(0, pose_.yaw - previous_.yaw, 0);
  const vec3 lastSpin = std::exchange(spin_, turned / step.seconds);
  const vec2 swing = (rock * kSwingPerRock * gravity) - (leanPull * kLeanSwingLength);
  return {.gravity = vec3(swing.x, -gravity, swing.y) * rotation,
          .spin = spin_,
          .spinChange = (spin_ - lastSpin) / step.seconds,
          .viscosity = options.viscosity,
          .paddles = {}};
}

Pose Motion::pose(float blend) const {
  return {.yaw = glm::mix(previous_.yaw, pose_.yaw, double(blend)),
          .tip = glm::mix(previous_.tip, pose_.tip, blend),
          .pulse = glm::mix(previous_.pulse, pose_.pulse, blend)};
}

}  // namespace backlit::liquid_heart
