#include "scenes/cyberscape/simulation.hpp"

#include <algorithm>

namespace backlit::cyberscape {
namespace {

constexpr float kPixelsPerMote = 3400;
/// A low, wide box needs more motes than its area suggests, or it would look empty.
constexpr float kStripMotesPerPixel = 0.105F;
constexpr float kMaskedDensity = 3;
constexpr float kMaxAutoCount = 2400;
constexpr float kAutoLinkDistance = 150;
constexpr float kAutoLinksPerMote = 4.5F;
constexpr float kMaxLinksPerMote = 16;
constexpr float kMaxLinks = 150'000;

constexpr float kPhoneWidth = 768;
constexpr float kPixelsPerSolid = 120;  ///< At least, along the longer side.
constexpr float kSolidShare = 0.042F;   ///< A solid's radius, of the side of a square of this area.
constexpr float kSmallestSolid = 27;
constexpr float kLargestSolid = 64;
constexpr float kRoomiestSolid = 0.16F;  ///< A share of the shorter side.

constexpr float kLampEasing = 0.25F;
constexpr float kLampFading = 0.05F;
constexpr float kPointerReach = 280;
constexpr float kPointerPull = 0.01F;
constexpr float kPointerCore = 36;
/// Solids are held this many times as far off as motes, so that a link under the pointer is clear.
constexpr float kSolidsCores = 2.4F;
constexpr float kSolidReach = 100;
constexpr float kSolidPull = 0.1F;
constexpr float kMotePull = 0.005F;
constexpr float kClickPush = 0.16F;
constexpr float kClickPushOnSolids = 0.25F;  ///< Of that on motes.

static_assert(kMaxSolids + 1 + Bursts::kCapacity <= Motes::kMaxPulls);

MotesSpec motesFor(const Options& options, const World& world) {
  const vec2 field = world.size + (2 * Motes::kMargin);
  const float natural = std::max(field.x * field.y / kPixelsPerMote, kStripMotesPerPixel * field.x);
  const int count = options.count.valueOr(
      int(std::min(natural * (world.masked ? kMaskedDensity : 1), kMaxAutoCount)));
  const float mostLinks = std::min(kMaxLinksPerMote, 2 * kMaxLinks / float(count + 1));
  return {.size = world.size,
          .count = count,
          .linkDistance = options.linkDistance.valueOr(kAutoLinkDistance),
          .linksPerMote = options.linkDistance.isAuto() ? kAutoLinksPerMote : mostLinks,
          .seed = world.seed};
}

SolidsSpec solidsFor(const Options& options, const World& world) {
  const int fitting = int(std::max(world.size.x, world.size.y) / kPixelsPerSolid);
  const int count = std::clamp(fitting, 1, world.size.x < kPhoneWidth ? 5 : 6);
  const float radius = kSolidShare * std::sqrt(world.size.x * world.size.y);
  const float wanted = options.shapeSize.valueOr(std::clamp(radius, kSmallestSolid, kLargestSolid));
  const float roomiest =
      std::max(kRoomiestSolid * std::min(world.size.x, world.size.y), kSmallestSolid);
  return {.size = world.size,
          .count = options.shapes.valueOr(world.masked ? 2 * count : count),
          .radius = std::min(wanted, roomiest)};
}

/// Threads between the motes that circle a solid would bury it, so it hides them.
Pull pullOf(const Solid& solid, float attraction) {
  return {.center = solid.position,
          .reach = std::max(kSolidReach, 3.2F * solid.reach()),
          .strength = kSolidPull * attraction * solid.presence(),
          .core = 1.8F * solid.reach(),
          .light = -2.5F * solid.presence(),
          .depth = 1};
}

/// A click's shock, which spreads with its ring.
Pull pullOf(const Burst& click) {
  const float progress = click.age / click.seconds();
  const float left = 1 - progress;
  return {.center = {click.center, 0},
          .reach = 60 + (Burst::kRingPixels * 1.5F * flight(progress)),
          .strength = -kClickPush * left * left * left,
          .light = left};
}

}  // namespace

void Simulation::configure(const Options& options, const World& world) {
  if (world_.size.x == 0) {
    solids_ = Solids(world.seed);
    bursts_ = Bursts(world.seed);
    glitches_ = Glitches(world.seed);
  }
  world_ = world;
  motes_.configure(motesFor(options, world));
  solids_.configure(solidsFor(options, world));
}

void Simulation::step(const Options& options, const Step& step) {
  bursts_.step();
  follow(step.input);
  if (const Solid* solid = solids_.shedder()) {
    motes_.shed(solid->position);
  }
  pull(options.attraction);
  solids_.step(options.attraction, bursts_);
  glitches_.step(options.glitch > 0);
}

void Simulation::follow(const Input& input) {
  const Pointer& pointer = input.pointer();
  if (pointer.active) {
    lamp_.position =
        glm::mix(lamp_.position, pointer.position, lamp_.strength > 0 ? kLampEasing : 1);
  }
  lamp_.strength =
      std::clamp(lamp_.strength + (pointer.active ? 1.F : -1.F) * kLampFading, 0.F, 1.F);
  for (const Pointer& each : input.pointers()) {
    if (each.clicked) {
      bursts_.add(Burst::Cause::Click, each.position, 0);
      solids_.excite(each.position);
    }
  }
}

/// Lets the solids, the pointer and clicks act on the motes, and all of those on the solids.
void Simulation::pull(float attraction) {
  const std::span<const Solid> solids = solids_.all();
  std::array<Pull, Motes::kMaxPulls> pulls;
  size_t count = 0;
  for (const Solid& solid : solids) {
    pulls[count++] = pullOf(solid, attraction);
  }
  const auto add = [&](Pull pull, float shareOnSolids) {
    pulls[count++] = pull;
    pull.core *= kSolidsCores;
    for (int index = 0; index < int(solids.size()); ++index) {
      solids_.accelerate(index, forceOf(pull, solids[index].position) * shareOnSolids);
    }
  };
  if (lamp_.strength > 0) {
    add({.center = {lamp_.position, 0},
         .reach = kPointerReach,
         .strength = kPointerPull * attraction * lamp_.strength,
         .core = kPointerCore,
         .light = lamp_.strength},
        1);
  }
  for (const Burst& burst : bursts_.all()) {
    if (burst.isLive() && burst.cause == Burst::Cause::Click) {
      add(pullOf(burst), kClickPushOnSolids);
    }
  }
  motes_.step(std::span(pulls).first(count));

  // However many motes there are, together they pull no harder than one may.
  for (int index = 0; index < int(solids.size()); ++index) {
    const vec3 effect = motes_.effectOf(index);
    solids_.accelerate(index, effect * (-kMotePull / std::max(glm::length(effect), kSolidPull)));
  }
}

void Simulation::report(const Details& details) const {
  details.number("particles", motes_.count());
  details.number("shapes", double(solids_.all().size()));
  details.number("links", double(motes_.links().size()));
  details.number("collisions", solids_.collisions());
  details.number("glitches", glitches_.count());
}

void Simulation::hash(Hash& hash) const {
  motes_.positions().hash(hash);
  hash.addAll(motes_.links());
  for (const Solid& solid : solids_.all()) {
    hash.add(solid.position);
    hash.add(solid.angles);
    hash.add(solid.hue);
  }
  hash.add(glitches_.pattern());
}

}  // namespace backlit::cyberscape
