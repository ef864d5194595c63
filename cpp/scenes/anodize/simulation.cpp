#include "scenes/anodize/simulation.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace backlit::anodize {
namespace {

/// Along the field's time axis, where features are about 1 apart.
constexpr double kDepthPerSecond = 0.04;
constexpr double kDepthPerDivergence = 0.5;
constexpr double kIndependentDivergence = 20;

constexpr float kFollowLagSeconds = 0.09F;
constexpr float kCoolingSeconds = 0.7F;
constexpr float kColdHeat = 0.004F;

/// The places of red, green and blue from slowest to fastest, for each `Order`.
constexpr std::array<std::array<uint8_t, 3>, 6> kRanks{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {2, 0, 1}, {1, 2, 0}, {2, 1, 0}}};

}  // namespace

double divergence(const Options& options, double seconds) {
  const double start = options.independent ? kIndependentDivergence : 0;
  const double unchecked = options.divergenceRate * seconds;
  if (options.unlimited) {
    return start + unchecked;
  }
  const float limit = options.divergenceLimit;
  return start + (limit > 0 ? limit * easing(float(unchecked), limit) : 0);
}

void Simulation::configure(const Options& options, const World& world) {
  world_ = world;
  divergence_ = divergence(options, time_);
}

void Simulation::step(const Options& options, const Step& step) {
  time_ = step.time;
  divergence_ = divergence(options, time_);

  const Pointer& pointer = step.input.pointer();
  if (pointer.active) {
    if (spots_.back().z == 0 && torch_.z == 0) {
      spots_.fill(vec3(pointer.position, 0));
    }
    torch_ = vec3(pointer.position, 1);
  } else {
    torch_.z *= 1 - easing(step.seconds, kCoolingSeconds);
  }

  previousSpots_ = spots_;
  const float follow = easing(step.seconds, kFollowLagSeconds);
  vec3 leader = torch_;
  for (vec3& spot : spots_) {
    leader = spot = glm::mix(spot, leader, follow);
  }
  if (std::max(torch_.z, spots_.back().z) < kColdHeat) {
    torch_ = {};
    spots_ = previousSpots_ = {};
  }
}

Depths Simulation::depths(const Options& options, double seconds) const {
  const double start = Random(world_.seed).uniform(0, Depths::kLapLength * Depths::kLaps);
  const double gap = divergence(options, seconds) * kDepthPerDivergence;
  Depths depths{};
  for (int channel = 0; channel < 3; ++channel) {
    const int rank = kRanks[size_t(Order(options.order))][channel];
    const double depth = start + (seconds * kDepthPerSecond) + (rank * gap);
    depths.laps[channel] = wrapped(std::floor(depth / Depths::kLapLength), Depths::kLaps);
    depths.rest[channel] = wrapped(depth, Depths::kLapLength);
  }
  return depths;
}

vec3 Simulation::spot(int index, float blend) const {
  return glm::mix(previousSpots_[index], spots_[index], blend);
}

void Simulation::report(const Details& details) const {
  details.number("divergence", divergence_);
}

void Simulation::hash(Hash& hash) const {
  hash.add(world_.seed);
  hash.add(time_);
  hash.add(divergence_);
  hash.addAll(spots_);
}

}  // namespace backlit::anodize
