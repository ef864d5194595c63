#include "scenes/constellation/cloud.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/random.hpp"

namespace backlit::constellation {
namespace {

// Lengths here are in spacings, the side of one star's share of the volume. So figures form and
// break at one pace, however many stars there are.
constexpr float kTopSpeed = 0.05F;  ///< Spacings a second.
constexpr float kSkin = 0.1F;
constexpr float kSlowestShare = 0.3F;  ///< Of the top speed.
constexpr int kStarsPerBlock = 4096;

float volumeOf(const Cylinder& cylinder) {
  return kTau * cylinder.radius * cylinder.radius * cylinder.halfHeight;
}

/// The radius of the ball that holds the wanted number of other stars. Near a wall, part of that
/// ball is outside the cylinder; to first order the share lost is 3/16 of radius x surface /
/// volume.
float linkDistanceFor(const CloudSpec& spec) {
  const float others = float(std::max(spec.count - 1, 1));
  const float ball = spec.linksPerStar * volumeOf(spec.cylinder) / others;
  const float surfacePerVolume = (2 / spec.cylinder.radius) + (1 / spec.cylinder.halfHeight);
  float distance = 0;
  for (int pass = 0; pass < 5; ++pass) {
    const float inside = std::max(1 - (3.F / 16 * distance * surfacePerVolume), 0.4F);
    distance = cubeRoot(ball / inside * 3 / (4 * kPi));
  }
  return distance;
}

}  // namespace

[[gnu::cold]] void Cloud::configure(const CloudSpec& spec) {
  if (spec == spec_) {
    return;
  }
  recount(spec);
  spec_ = spec;
  const float spacing = cubeRoot(volumeOf(spec.cylinder) / float(std::max(spec.count, 1)));
  topSpeed_ = kTopSpeed * spacing;
  links_.configure(spec.count, spacing, linkDistanceFor(spec), kSkin * spacing);
  relink(0);
}

void Cloud::step(float seconds) {
  const float stride = topSpeed_ * seconds;
  drift(stride);
  relink(stride);
}

[[gnu::cold]] void Cloud::recount(const CloudSpec& spec) {
  const auto extent = [](const Cylinder& of) { return vec3(of.radius, of.halfHeight, of.radius); };
  const vec3 growth = extent(spec.cylinder) / extent(spec_.cylinder);
  int kept = 0;
  for (int star = 0; star < spec_.count; ++star) {
    if (identities_[star] < spec.count) {
      positions_.set(kept, positions_[star] * growth);
      velocities_.set(kept, velocities_[star]);
      identities_[kept++] = identities_[star];
    }
  }
  positions_.resize(spec.count);
  velocities_.resize(spec.count);
  identities_.resize(spec.count);
  for (int star = kept; star < spec.count; ++star) {
    Random random(spec.seed, star);
    const vec2 across = random.inDisc();
    positions_.set(star, vec3(across.x, random.uniform(-1, 1), across.y) * extent(spec.cylinder));
    const float speed = random.uniform(kSlowestShare, 1);
    velocities_.set(star, random.onSphere() * speed);
    identities_[star] = star;
  }
}

// A star that would cross a wall stays where it is for this step, and turns as a mirror would send
// it.
void Cloud::drift(float stride) {
  parallelFor(spec_.count, kStarsPerBlock, [&](int begin, int end) {
    const auto positions = positions_.view();
    const auto velocities = velocities_.view();
    const Float4 strides = splat(stride);
    const Float4 wall = splat(spec_.cylinder.radius * spec_.cylinder.radius);
    const Float4 cap = splat(spec_.cylinder.halfHeight);
    for (int first = begin; first < end; first += kLanes) {
      const Wide3 from = positions.load(first);
      Wide3 velocity = velocities.load(first);
      Wide3 to = from + (velocity * strides);
      const Float4 squaredRadius = (to.x * to.x) + (to.z * to.z);
      const Int4 pastWall = squaredRadius > wall;
      const Int4 pastCap = abs(to.y) > cap;
      if (any(pastWall | pastCap)) [[unlikely]] {
        const Float4 outward = max((velocity.x * to.x) + (velocity.z * to.z), splat(0));
        const Float4 bounce = pastWall ? 2 * outward / squaredRadius : splat(0);
        velocity.x -= bounce * to.x;
        velocity.z -= bounce * to.z;
        velocity.y = (pastCap & (velocity.y * to.y > 0)) ? -velocity.y : velocity.y;
        velocities.store(first, velocity);
        to = {.x = pastWall ? from.x : to.x,
              .y = pastCap ? from.y : to.y,
              .z = pastWall ? from.z : to.z};
      }
      positions.store(first, to);
    }
  });
}

void Cloud::relink(float stride) {
  links_.follow(positions_, stride, [&] {
    const vec3 corner(spec_.cylinder.radius, spec_.cylinder.halfHeight, spec_.cylinder.radius);
    const auto order = links_.search(positions_, {.low = -corner, .high = corner});
    velocities_.reorder(order, floatScratch_);
    reorder(identities_, order, intScratch_);
  });
}

}  // namespace backlit::constellation
