#include "scenes/liquid-heart/liquid.hpp"

#include <algorithm>
#include <utility>

#include "core/parallel.hpp"
#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

// The solver counts lengths in reaches and time in steps, so these hold at any particle count.
constexpr float kSpacingsPerReach = 1.8F;
constexpr float kRestDensity = 1.64F;
constexpr float kStiffness = 0.16F;
constexpr float kNearStiffness = 0.006F;
constexpr float kMaxTension = 0.0025F;
constexpr float kThinnest = 0.012F;
constexpr float kThickest = 0.13F;
constexpr float kMaxStride = 0.45F;
constexpr float kWallGap = 0.12F;

/// The wall stands in for the particles behind it, as one heavy neighbour. Its push is the gradient
/// of the density that it adds, as theirs is; any other push would keep the liquid circling.
constexpr float kWallWeight = 1.05F;

/// Sound crosses about half a reach in a step, and gravity squashes the liquid by g·depth/sound².
/// The bearable gravity, in the heart's lengths, is this many times (reach / step)².
constexpr float kBearableGravity = 0.034F;
/// The share of its volume that the liquid loses under that gravity.
constexpr float kSquashAtFullLoad = 0.1F;

/// Friction between neighbours is stable only up to `kThickest`, so syrup also has a plain drag.
constexpr float kSyrupDragPerSecond = 3;
constexpr float kShineLagSeconds = 1.5F;
/// A point this much nearer the origin is still inside, whatever the rounding.
constexpr float kRetreat = 0.998F;
constexpr float kTiny = 1e-12F;
constexpr int kParticlesPerBlock = 512;

/// 1 at no distance, and 0 from one reach on.
Float4 closeness(Float4 distance) {
  return max(1 - distance, splat(0));
}

Float4 wallCloseness(const Wall& wall, float reach) {
  return min(closeness(wall.depth * (1 / reach)), splat(1));
}

Wide3 limited(const Wide3& vector, float length) {
  return vector * min(length / sqrt(dot(vector, vector) + kTiny), splat(1));
}

/// The vector and the last field of `read(particle)`, for four particles side by side.
template <class Read, class... Index>
std::pair<Wide3, Float4> gatherFields(const Read& read, Index... particles) {
  const auto [x, y, z, last] = transpose(read(particles)...);
  return {{.x = x, .y = y, .z = z}, last};
}

template <class Read>
std::pair<Wide3, Float4> gatherNeighbors(const NeighborLists& lists, int slot, const Read& read) {
  const auto& [... lane] = lists.lanes;
  return gatherFields(read, lane[slot]...);
}

}  // namespace

float Liquid::bearableGravity(float spacing, float stepSeconds) {
  const float reachesPerSecond = spacing * kSpacingsPerReach / stepSeconds;
  return kBearableGravity * reachesPerSecond * reachesPerSecond;
}

float Liquid::spacingFor(float volume, int count, float load) {
  return cubeRoot(volume * (1 + (kSquashAtFullLoad * load)) / float(count));
}

[[clang::minsize]] void Liquid::add(vec3 position, vec3 velocity, float shine) {
  if (!any(isInside(splat(position)))) {
    return;
  }
  const int particle = count();
  resize(particle + 1);
  positions_.set(particle, position);
  velocities_.set(particle, velocity);
  shines_[particle] = shine;
  identities_[particle] = nextIdentity_++;
}

[[clang::minsize]] void Liquid::resample(int count, float spacing, Random& random) {
  const Liquid old = std::exchange(*this, {});
  while (this->count() < count) {
    const int source = int(int64_t(this->count()) * old.count() / count);
    const float spread = 0.6F * spacing * cubeRoot(float(count) / float(old.count()));
    add(old.positions_[source] + (random.inBall() * spread), old.velocities_[source],
        old.shines_[source]);
  }
}

[[clang::minsize]] void Liquid::resize(int count) {
  positions_.resize(count);
  velocities_.resize(count);
  shines_.resize(padded(count));
  identities_.resize(padded(count));
}

void Liquid::step(const Forces& forces, float spacing, float seconds) {
  sortedShines_.resize(shines_.size());
  sortedIdentities_.resize(identities_.size());
  places_.resize(padded(count()));
  records_.resize(padded(count()));
  distances_.resize(padded(count()) / kLanes);
  Pass pass{.reach = spacing * kSpacingsPerReach,
            .seconds = seconds,
            .viscosity = glm::mix(kThinnest, kThickest, forces.viscosity * forces.viscosity),
            .order = {}};
  const auto inBlocks = [&](const auto& body) { parallelFor(count(), kParticlesPerBlock, body); };

  inBlocks([&](int begin, int end) { predict(forces, pass, begin, end); });
  pass.order = neighbors_.sort(positions_, kHeartBounds, pass.reach);
  inBlocks([&](int begin, int end) { notePlaces(pass, begin, end); });
  shines_.swap(sortedShines_);
  identities_.swap(sortedIdentities_);
  inBlocks([&](int begin, int end) { findPressures(pass, begin, end); });
  inBlocks([&](int begin, int end) { relax(pass, begin, end); });
}

// Moves each particle as if it were alone. The heart's frame turns, which adds the Euler,
// centrifugal and Coriolis forces to gravity.
void Liquid::predict(const Forces& forces, const Pass& pass, int begin, int end) {
  const auto positions = positions_.view();
  const auto velocities = velocities_.view();
  const Float4 seconds = splat(pass.seconds);
  const Wide3 spin = splat(forces.spin);
  const Float4 drag =
      splat(kSyrupDragPerSecond * forces.viscosity * forces.viscosity * forces.viscosity);
  for (int first = begin; first < end; first += kLanes) {
    const Wide3 position = positions.load(first);
    Wide3 velocity = velocities.load(first);
    const Wide3 turning = cross(splat(forces.spinChange), position) +
                          cross(spin, cross(spin, position) + velocity + velocity);
    velocity = velocity + ((splat(forces.gravity) - turning - (velocity * drag)) * seconds);
    Float4 shine = load(&shines_[first]);
    // Never quite nothing, since arithmetic on numbers that have faded to denormals is slow.
    shine += (kTiny - shine) * (pass.seconds / kShineLagSeconds);

    for (const Paddle& paddle : forces.paddles) {
      const Wide3 gap = position - splat(paddle.center);
      const Float4 along = dot(gap, splat(paddle.axis));
      const Float4 near =
          closeness((dot(gap, gap) - (along * along)) * (1 / (paddle.radius * paddle.radius)));
      velocity = velocity + ((splat(paddle.velocity) - velocity) * (near * near * paddle.grip));
      shine += (1 - shine) * near * near * paddle.shine;
    }

    velocity = limited(velocity, kMaxStride * pass.reach / pass.seconds);
    velocities.store(first, velocity);
    positions.store(first, position + (velocity * seconds));
    store(&shines_[first], shine);
  }
}

void Liquid::notePlaces(const Pass& pass, int begin, int end) {
  const auto positions = positions_.view();
  for (int first = begin; first < end; first += kLanes) {
    const Wide3 place = positions.load(first) * splat(1 / pass.reach);
    neighbors_.note(first, place);
    std::ranges::copy(transpose(place.x, place.y, place.z, splat(0)), &places_[first]);
  }
  for (int particle = begin; particle < end; ++particle) {
    sortedShines_[particle] = shines_[pass.order[particle]];
    sortedIdentities_[particle] = identities_[pass.order[particle]];
  }
}

void Liquid::findPressures(const Pass& pass, int begin, int end) {
  const auto positions = positions_.view();
  const auto velocities = velocities_.view();
  const Float4* places = places_.data();
  for (int first = begin; first < end; first += kLanes) {
    const NeighborLists& lists = neighbors_.search(first);
    const Wide3 position = positions.load(first);
    const Wide3 place = position * splat(1 / pass.reach);
    const Float4 wall = wallCloseness(wallNear(position), pass.reach);
    Float4 density = wall * wall * kWallWeight;
    Float4 nearDensity = density * wall;
    Float4* distances = distances_[first / kLanes].data();
    const int length = lists.length;
    // Two short loops overlap their square roots better than one long one.
    for (int slot = 0; slot < length; ++slot) {
      const Wide3 gap =
          gatherNeighbors(lists, slot, [&](int other) { return places[other]; }).first - place;
      distances[slot] = dot(gap, gap);
    }
    for (int slot = 0; slot < length; ++slot) {
      const Float4 square = distances[slot];
      distances[slot] = square > 0 ? sqrt(min(square, splat(1))) : splat(1);
      const Float4 near = 1 - distances[slot];
      density += near * near;
      nearDensity += near * near * near;
    }

    // It levels off in a crush, where there are more neighbours to feel it and it would overshoot.
    const Float4 pressure =
        max((1 - (kRestDensity / (density + kTiny))) * kStiffness, splat(-kMaxTension));
    const auto source = [&](int lane) { return pass.order[std::min(first + lane, end - 1)]; };
    const Wide3 stride = velocities.gather(Int4{source(0), source(1), source(2), source(3)}) *
                         splat(pass.seconds / pass.reach);
    const auto placed = transpose(place.x, place.y, place.z, pressure);
    const auto moving = transpose(stride.x, stride.y, stride.z, nearDensity * kNearStiffness);
#pragma GCC unroll 4
    for (int lane = 0; lane < kLanes; ++lane) {
      records_[first + lane] = {.placeAndPressure = placed[lane],
                                .strideAndNearPressure = moving[lane]};
    }
  }
}

void Liquid::relax(const Pass& pass, int begin, int end) {
  const auto positions = positions_.view();
  const auto velocities = velocities_.view();
  const Record* records = records_.data();
  const auto placeOf = [&](int particle) { return records[particle].placeAndPressure; };
  const auto strideOf = [&](int particle) { return records[particle].strideAndNearPressure; };
  const Float4 viscosity = splat(pass.viscosity);
  const Float4 reach = splat(pass.reach);
  for (int first = begin; first < end; first += kLanes) {
    const NeighborLists& lists = neighbors_.found(first);
    const auto [place, pressure] = gatherFields(placeOf, first, first + 1, first + 2, first + 3);
    const auto [stride, nearPressure] =
        gatherFields(strideOf, first, first + 1, first + 2, first + 3);
    const Float4* distances = distances_[first / kLanes].data();
    Wide3 shift{};
    for (int slot = 0; slot < lists.length; ++slot) {
      const Float4 perDistance = 1 / distances[slot];
      const Float4 near = 1 - distances[slot];
      const auto [otherPlace, otherPressure] = gatherNeighbors(lists, slot, placeOf);
      const Wide3 gap = place - otherPlace;
      const auto [otherStride, otherNearPressure] = gatherNeighbors(lists, slot, strideOf);
      const Float4 closing = dot(otherStride - stride, gap);
      const Float4 push = (pressure + otherPressure) + (near * (nearPressure + otherNearPressure)) +
                          (closing * (perDistance * viscosity));
      shift = shift + (gap * (push * (near * perDistance)));
    }

    const Wide3 predicted = positions.load(first);
    const Wall wall = wallNear(predicted);
    const Float4 near = wallCloseness(wall, pass.reach);
    const Float4 push = (pressure + (near * nearPressure)) * near * kWallWeight;
    const Float4 trespass = kWallGap - (wall.depth / reach) + dot(shift, wall.normal);
    shift = shift - (wall.normal * max(max(push, trespass), splat(0)));

    // The wall above is an estimate, so the equation has the last word.
    const Wide3 from = predicted - (stride * reach);
    Wide3 move = limited(stride + shift, kMaxStride) * reach;
    move = choose(isInside(from + move), move, from * splat(kRetreat - 1));
    positions.store(first, from + move);
    velocities.store(first, move * splat(1 / pass.seconds));
  }
}

}  // namespace backlit::liquid_heart
