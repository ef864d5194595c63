#include "scenes/lattice/explosion.hpp"

#include <algorithm>

namespace backlit::lattice {
namespace {

constexpr float kSliceBandWidth = 20;
constexpr float kPointBandWidth = 40;
/// A member at distance D from the blast is pushed this far, divided by D.
constexpr float kForce = 1000;
constexpr float kNearestDistance = 1;

struct Band {
  float removedShare;
  float turnDegrees;  ///< The most that a survivor turns about each axis.
};
constexpr auto kBands = std::to_array<Band>({{1, 0}, {0.8F, 90}, {0.6F, 54}, {0.4F, 27}});

struct Blast {
  Explosion kind;
  vec2 center;

  [[nodiscard]] float distanceTo(vec2 place) const {
    if (kind < Explosion::Point) {
      return std::abs(kind < Explosion::Vertical ? place.y : place.x);
    }
    const vec2 twin = kind == Explosion::Twin ? -center : center;
    return std::min(glm::distance(place, center), glm::distance(place, twin));
  }

  /// A burst is strongest in the middle of its cut, and a plain slice all along it.
  [[nodiscard]] float pushAt(vec2 place) const {
    const bool isBurst = kind == Explosion::HorizontalBurst || kind == Explosion::VerticalBurst;
    const float distance = distanceTo(isBurst ? vec2(place.y, place.x) : place);
    return kForce / std::max(distance, kNearestDistance);
  }
};

vec3 unit(vec3 vector) {
  return vector / std::max(glm::length(vector), 1e-6F);
}

vec3 tumbled(vec3 vector, float degrees, Random& random) {
  for (int axis = 0; axis < 3; ++axis) {
    const vec2 turn = heading(random.uniform(-degrees, degrees) * kRadiansPerDegree);
    vector = {turned({vector.y, vector.z}, turn), vector.x};
  }
  return vector;
}

/// Reads a vector in the frame of a member, whose own y axis runs along it.
vec3 inFrameOf(vec3 along, vec3 vector) {
  const vec3 side = unit({along.y, -along.x, 0});
  return (vector.x * side) + (vector.y * along) + (vector.z * glm::cross(side, along));
}

}  // namespace

vec2 blastCenter(uint64_t seed) {
  Random random = randomOf(seed, Stream::BlastCenter);
  return {random.uniform(-200, 200), random.uniform(-200, 200)};
}

void explode(Lattice& lattice, Explosion explosion, uint64_t seed, Stream stream) {
  if (explosion == Explosion::None) {
    return;
  }
  const Blast blast{.kind = explosion, .center = blastCenter(seed)};
  const float bandWidth = explosion < Explosion::Point ? kSliceBandWidth : kPointBandWidth;
  size_t kept = 0;
  for (size_t index = 0; index < lattice.members.size(); ++index) {
    ivec2 member = lattice.members[index];
    const vec4 from = lattice.nodes[member.x];
    const vec3 to = lattice.nodes[member.y];
    const float toTag = lattice.nodes[member.y].w;
    const vec3 middle = (vec3(from) + to) / 2.F;
    const auto band =
        size_t(std::min({blast.distanceTo(from), blast.distanceTo(to), blast.distanceTo(middle)}) /
               bandWidth);
    if (band < kBands.size()) {
      Random random = randomOf(seed, stream, index);
      const vec3 push = unit(middle) * blast.pushAt(middle);
      if (random.chance(kBands[band].removedShare)) {
        lattice.debris.push_back({middle + push, random.below(1 << 24)});
        continue;
      }
      const vec3 half = tumbled(to - middle, kBands[band].turnDegrees, random);
      const vec3 thrown = middle + inFrameOf(unit(half), push);
      member = int(lattice.nodes.size()) + ivec2(0, 1);
      lattice.nodes.push_back({thrown - half, from.w});
      lattice.nodes.push_back({thrown + half, toTag});
    }
    lattice.members[kept++] = member;
  }
  lattice.members.resize(kept);
}

}  // namespace backlit::lattice
