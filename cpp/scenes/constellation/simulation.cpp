#include "scenes/constellation/simulation.hpp"

#include <algorithm>

namespace backlit::constellation {
namespace {

/// Wider than the box, since a cylinder has no depth, and so no stars, at its very edge.
constexpr float kRadiusPerWidth = 0.56F;
constexpr float kMinRadius = 160;
constexpr float kMarginPixels = 24;
constexpr float kPixelsPerStar = 1400;
/// A small box is seen from closer, so it gets this many more than its area gives it.
constexpr float kExtraStars = 60;
/// A low, wide box needs more stars than its area suggests, or its links would be taller than it.
constexpr float kStripStarsPerPixel = 0.26F;
constexpr float kMaskedDensity = 3.5F;
constexpr float kMaxAutoCount = 6000;
/// How far the nearest stars slide, in CSS pixels, as the pointer goes from the middle to an edge.
constexpr float kPointerSlide = 150;
constexpr float kMaxPointerSpin = 0.45F;
constexpr float kAimLagSeconds = 0.55F;
constexpr float kAttentionLagSeconds = 0.12F;

}  // namespace

[[gnu::cold]] void Simulation::configure(const Options& options, const World& world) {
  world_ = world;
  const float radius = std::max(kRadiusPerWidth * world.size.x, kMinRadius);
  maxTilt_ = std::min(options.tilt * kRadiansPerDegree, 0.25F * world.size.y / radius);
  const float halfHeight =
      ((world.size.y / 2 + radius * sine(maxTilt_)) / cosine(maxTilt_)) + kMarginPixels;
  const float byArea = (4 * radius * halfHeight / kPixelsPerStar) + kExtraStars;
  const float natural = std::max(byArea, kStripStarsPerPixel * world.size.x);
  const float count = std::min(natural * (world.masked ? kMaskedDensity : 1), kMaxAutoCount);
  cloud_.configure({.cylinder = {.radius = radius, .halfHeight = halfHeight},
                    .count = options.count.valueOr(int(count)),
                    .linksPerStar = options.links,
                    .seed = world.seed});
}

[[clang::minsize]] void Simulation::step(const Options& options, const Step& step) {
  cloud_.step(step.seconds);

  previousView_ = view_;
  const Pointer& pointer = step.input.pointer();
  const float quick = easing(step.seconds, kAttentionLagSeconds);
  if (pointer.active) {
    aim_ = pointer.across(world_.size);
    view_.pointer = glm::mix(view_.pointer, pointer.position, view_.attention > 0.01F ? quick : 1);
  }
  view_.attention = glm::mix(view_.attention, pointer.active ? 1.F : 0.F, quick / 3);

  const float slow = easing(step.seconds, kAimLagSeconds);
  const vec2 aimMoved = (aim_ - easedAim_) * slow;
  easedAim_ += aimMoved;
  scrollToCome_ += step.input.scroll() * options.scrollSpin * kRadiansPerDegree / 1000;
  const float scrolled = scrollToCome_ * slow;
  scrollToCome_ -= scrolled;

  const float pointerSpin = std::min(kPointerSlide / cloud_.cylinder().radius, kMaxPointerSpin);
  view_.spin +=
      (options.spin * kRadiansPerDegree * step.seconds) + (aimMoved.x * pointerSpin) + scrolled;
  view_.tilt = easedAim_.y * maxTilt_;
}

[[clang::minsize]] View Simulation::view(float blend) const {
  return {.spin = glm::mix(previousView_.spin, view_.spin, double(blend)),
          .tilt = glm::mix(previousView_.tilt, view_.tilt, blend),
          .pointer = glm::mix(previousView_.pointer, view_.pointer, blend),
          .attention = glm::mix(previousView_.attention, view_.attention, blend)};
}

[[clang::minsize]] void Simulation::report(const Details& details) const {
  details.number("stars", cloud_.positions().size());
  details.number("links", double(cloud_.links().size()));
}

[[clang::minsize]] void Simulation::hash(Hash& hash) const {
  cloud_.positions().hash(hash);
  hash.addAll(cloud_.links());
  hash.add(view_.spin);
  hash.add(view_.tilt);
}

}  // namespace backlit::constellation
