#include "scenes/cyberscape/solids.hpp"

#include <algorithm>

namespace backlit::cyberscape {
namespace {

constexpr float kSolidDepth = 130;
constexpr float kSlowest = 0.14F;
constexpr float kFastest = 0.34F;
constexpr float kDrag = 0.008F;  ///< On the speed that is over the fastest.
/// A box more than this many times as wide as it is tall keeps its solids on a level course.
constexpr float kLevelAspect = 4;
constexpr float kLevelSpring = 0.00002F;
constexpr float kLevelDrag = 0.002F;
constexpr float kSlowestSpin = 0.003F;
constexpr float kFastestSpin = 0.008F;
constexpr float kCalming = 0.014F;
constexpr float kSizeSpread = 0.2F;
/// Solids with few corners fill less of their ball, so they are given a larger one.
constexpr std::array<float, kKinds> kKindSizes{1.05F, 1.05F, 1, 1.1F, 1.05F};
constexpr float kHueRate = 0.0006F;
constexpr float kHueBlending = 0.004F;

constexpr float kShortestLife = 10;
constexpr float kLongestLife = 25;
constexpr float kShatteredSeconds = 3.5F;
constexpr float kEntranceSeconds = 0.2F;  ///< Between the first solids.
constexpr float kSecondsPerShedding = 10;
constexpr int kPlacesToTry = 10;

constexpr float kAttractionReach = 200;
constexpr float kAttraction = 0.0005F;
constexpr float kRepulsionShare = 0.4F;  ///< Of the attraction's reach.
constexpr float kRepulsion = 0.001F;
constexpr float kHardHit = 0.62F;
constexpr float kClickReach = 500;

/// 1 where solids may roam up and down, falling towards 0 in a strip.
float headroomOf(vec2 size) {
  return std::min(kLevelAspect * size.y / size.x, 1.F);
}

}  // namespace

float bounce(Solid& first, Solid& second) {
  const vec3 gap = second.position - first.position;
  const vec3 normal = gap / std::max(glm::length(gap), 1e-6F);
  const float closing = std::max(glm::dot(first.velocity - second.velocity, normal), 0.F);
  const vec3 impulse = normal * (2 * closing / (first.mass() + second.mass()));
  first.velocity -= impulse * second.mass();
  second.velocity += impulse * first.mass();
  return closing;
}

Solids::Solids(uint64_t seed) : random_(seed, kSolidStream), births_(random_.below(1000)) {}

void Solids::configure(const SolidsSpec& spec) {
  const int kept = std::min(spec_.count, spec.count);
  for (Solid& solid : std::span(all_).first(kept)) {
    solid.position *= vec3(spec.size / spec_.size, 1);
    solid.radius *= spec.radius / spec_.radius;
  }
  spec_ = spec;
  for (spec_.count = kept; spec_.count < spec.count; ++spec_.count) {
    Solid& solid = all_[spec_.count] = newborn();
    solid.age = -kEntranceSeconds * float((spec_.count - kept) % 8);
  }
  sorted_.resize(spec.count);
  near_.reserve(spec.count, kMaxSolids);
  search();
}

void Solids::step(float attraction, Bursts& bursts) {
  std::array<uint32_t, kMaxSolids> touched{};
  for (int index = 0; index < spec_.count; ++index) {
    Solid& solid = all_[index];
    touched[index] = std::exchange(solid.touching, 0);
    move(solid);
    if (solid.age > solid.life + (solid.shattered ? kShatteredSeconds : 0)) {
      solid = newborn();
    }
  }
  search();
  forEachPair([&](int firstIndex, int secondIndex) {
    Solid& first = all_[firstIndex];
    Solid& second = all_[secondIndex];
    influence(first, second, attraction);
    influence(second, first, attraction);
    if (glm::distance(first.position, second.position) < first.reach() + second.reach()) {
      first.touching |= 1U << secondIndex;
      second.touching |= 1U << firstIndex;
      collisions_ += int(((touched[firstIndex] >> secondIndex) & 1) == 0);
      collide(first, second, bursts);
    }
  });
}

void Solids::excite(vec2 place) {
  for (Solid& solid : all_) {
    const float away = glm::distance(vec2(solid.position), place) / kClickReach;
    solid.excitement = std::max({solid.excitement, 1 - away, 0.3F});
  }
}

const Solid* Solids::shedder() {
  const int index = random_.below(int(kSecondsPerShedding / kStepSeconds));
  return index < spec_.count && all_[index].presence() == 1 ? &all_[index] : nullptr;
}

// Wide enough for any two solids that touch.
float Solids::neighborhood() const {
  return std::max(kAttractionReach, 4 * spec_.radius);
}

Solid Solids::newborn() {
  constexpr double kGoldenShare = std::numbers::phi - 1;
  const auto either = [&](float low, float high) {
    const float size = random_.uniform(low, high);
    return random_.chance(0.5F) ? size : -size;
  };
  Solid solid;
  solid.kind = Kind(++births_ % kKinds);
  solid.hue = wrapped(births_ * kGoldenShare, 1);
  solid.hueRate = either(kHueRate / 2, kHueRate);
  solid.radius = spec_.radius * kKindSizes[solid.kind] * (1 + either(0, kSizeSpread));
  solid.life = random_.uniform(kShortestLife, kLongestLife);
  solid.position = vec3{emptiestPlace(), either(0, kSolidDepth)};
  const float headroom = headroomOf(spec_.size);
  const vec3 course =
      glm::normalize(random_.onSphere() * vec3(1, headroom * headroom, 0.4F * headroom));
  solid.velocity = course * random_.uniform(kSlowest, kFastest);
  for (int axis = 0; axis < 3; ++axis) {
    solid.angles[axis] = random_.uniform(0, kTau);
    solid.spin[axis] = either(kSlowestSpin, kFastestSpin);
  }
  return solid;
}

// Mitchell's best candidate, so that the solids are spread over the box.
vec2 Solids::emptiestPlace() {
  vec2 best{};
  float mostRoom = -1;
  for (int tried = 0; tried < kPlacesToTry; ++tried) {
    const vec2 place =
        spec_.size * vec2{random_.uniform(0.05F, 0.95F), random_.uniform(0.14F, 0.86F)};
    float room = spec_.size.x + spec_.size.y;
    for (const Solid& other : all()) {
      room = std::min(room, glm::distance(place, vec2(other.position)));
    }
    if (room > mostRoom) {
      mostRoom = room;
      best = place;
    }
  }
  return best;
}

void Solids::move(Solid& solid) const {
  const float speed = glm::length(solid.velocity);
  if (speed > kFastest) {
    solid.velocity *= 1 - (kDrag * (speed - kFastest) / speed);
  }
  const float fromMiddle = solid.position.y - (spec_.size.y / 2);
  solid.velocity.y -= (1 - headroomOf(spec_.size)) *
                      ((kLevelSpring * fromMiddle) + (kLevelDrag * solid.velocity.y));
  if (std::abs(solid.position.z) > kSolidDepth && solid.position.z * solid.velocity.z > 0) {
    solid.velocity.z = -solid.velocity.z;
  }
  const float outOfSight = (1.5F * solid.radius) + 12;
  solid.position = wrappedAround(solid.position + solid.velocity, spec_.size, outOfSight);
  solid.angles += solid.turning();
  solid.excitement = std::max((solid.excitement * (1 - kCalming)) - 1e-4F, 0.F);
  if ((solid.hue - 0.5F) * solid.hueRate > 0.5F * std::abs(solid.hueRate)) {
    solid.hueRate = -solid.hueRate;
  }
  solid.hue += solid.hueRate;
  solid.age += kStepSeconds;
}

void Solids::search() {
  for (int index = 0; index < spec_.count; ++index) {
    sorted_.set(index, all_[index].position);
  }
  const Bounds bounds{.low = {0, 0, -kSolidDepth}, .high = {spec_.size, kSolidDepth}};
  std::ranges::copy(near_.search(sorted_, bounds, neighborhood()), order_.begin());
  near_.sift(sorted_, neighborhood());
}

void Solids::influence(Solid& solid, const Solid& other, float attraction) const {
  const auto force = [&](float reach, float strength) {
    return forceOf({.center = other.position, .reach = reach, .strength = strength, .depth = 1},
                   solid.position);
  };
  solid.velocity += force(neighborhood(), kAttraction * attraction) +
                    force(neighborhood() * kRepulsionShare, -kRepulsion);
  const float closeness = 1 - (glm::distance(solid.position, other.position) / neighborhood());
  solid.hue += (other.hue - solid.hue) * closeness * kHueBlending;
}

void Solids::collide(Solid& first, Solid& second, Bursts& bursts) {
  const float hardness = bounce(first, second) / kHardHit;
  const bool shatters = hardness > 1 && first.presence() == 1 && second.presence() == 1;
  for (Solid* solid : {&first, &second}) {
    solid->excitement = std::max(solid->excitement, std::min(hardness, 1.F) / 2);
    if (shatters) {
      solid->shattered = true;
      solid->life = solid->age;
      bursts.add(Burst::Cause::Crash, solid->position, solid->hue);
    }
  }
}

}  // namespace backlit::cyberscape
