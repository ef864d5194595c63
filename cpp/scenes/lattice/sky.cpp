#include "scenes/lattice/sky.hpp"

#include <algorithm>

#include "scenes/lattice/celestials.hpp"
#include "scenes/lattice/plans.hpp"
#include "scenes/lattice/streams.hpp"
#include "scenes/lattice/view.hpp"

namespace backlit::lattice {
namespace {

/// Enough for the longest view, at 10,000 stars to a square of side 1,500.
constexpr int kRandomStars = int(10'000 * (kLongestSide / 1500) * (kLongestSide / 1500));
constexpr float kOrderedStarJitter = 10;

}  // namespace

[[clang::minsize]] Sky makeSky(uint32_t celestials, bool hasCenter, uint64_t seed) {
  Sky sky;
  Random scattered = randomOf(seed, Stream::RandomStars);
  for (int star = 0; star < kRandomStars; ++star) {
    sky.stars.push_back({.offset = within(kLongestSide / 2, scattered)});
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
  for (size_t index = 0; index < stars.size() + grains.size(); ++index) {
    const bool isStar = index < stars.size();
    const vec2 place = placeOf(isStar ? stars[index] : grains[index - stars.size()]);
    const auto covers = [&](const Disc& disc) {
      return glm::distance(place, placeOf(disc.center)) < disc.radius;
    };
    if (std::abs(place.x) < view.x / 2 && std::abs(place.y) < view.y / 2 &&
        !(isStar && std::ranges::any_of(discs, covers))) {
      points.push_back({place, index, isStar ? 1 : 0});
    }
  }
  return points;
}

}  // namespace backlit::lattice
