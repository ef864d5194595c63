#include "scenes/lattice/sky.hpp"

#include <algorithm>

#include "scenes/lattice/celestials.hpp"
#include "scenes/lattice/plans.hpp"
#include "scenes/lattice/streams.hpp"
#include "scenes/lattice/view.hpp"

namespace backlit::lattice {
namespace {

/// They fill a square, which repeats along a longer view.
constexpr int kRandomStars = 10'000;
constexpr float kStarSquare = 1500;
static_assert(kLongestSide <= 3 * kStarSquare);
constexpr float kOrderedStarJitter = 10;

}  // namespace

[[clang::minsize]] Sky makeSky(uint32_t celestials, bool hasCenter, uint64_t seed) {
  Sky sky;
  Random scattered = randomOf(seed, Stream::RandomStars);
  for (int star = 0; star < kRandomStars; ++star) {
    sky.stars.push_back({.offset = within(kStarSquare / 2, scattered)});
  }

  Lattice ordered;
  grow(planStars(seed), ordered);
  Random jitter = randomOf(seed, Stream::OrderedStars);
  for (const vec4 node : ordered.nodes) {
    sky.stars.push_back({.anchor = node, .offset = within(kOrderedStarJitter, jitter)});
  }

  for (int bit = 0; bit < kCelestialCount; ++bit) {
    if (((celestials >> bit) & 1) != 0) {
      addCelestial(sky, Celestial(1 << bit), hasCenter, seed);
    }
  }
  return sky;
}

std::vector<vec4> Sky::pointsIn(vec2 view) const {
  const vec2 spread = view / kShortSide;
  const auto placeOf = [&](const Spot& spot) { return (spot.anchor * spread) + spot.offset; };
  std::vector<vec4> points;
  const auto add = [&](vec2 place, size_t number, bool isStar) {
    const auto covers = [&](const Disc& disc) {
      return glm::distance(place, placeOf(disc.center)) < disc.radius;
    };
    if (std::abs(place.x) < view.x / 2 && std::abs(place.y) < view.y / 2 &&
        !(isStar && std::ranges::any_of(discs, covers))) {
      points.push_back({place, number, isStar ? 1 : 0});
    }
  };
  const size_t count = stars.size() + grains.size();
  for (size_t index = 0; index < count; ++index) {
    const bool isStar = index < stars.size();
    add(placeOf(isStar ? stars[index] : grains[index - stars.size()]), index, isStar);
  }
  const vec2 along = view.x > view.y ? vec2(kStarSquare, 0) : vec2(0, kStarSquare);
  for (size_t index = 0; index < 2 * size_t(kRandomStars); ++index) {
    add(stars[index / 2].offset + (index % 2 == 0 ? along : -along), count + index, true);
  }
  return points;
}

}  // namespace backlit::lattice
