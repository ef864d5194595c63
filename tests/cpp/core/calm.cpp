// The map that calms a scene behind text.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <set>

#include "core/random.hpp"
#include "finish/calm_map.hpp"

namespace {

using namespace backlit;
using namespace backlit::finish;

constexpr ivec2 kSamples{100, 60};
constexpr float kForEver = 1000;

/// A black picture in which every nth sample is a grey.
CalmMap reviewed(const TextZone& zone, vec2 box, uint8_t grey, int every) {
  std::vector<Bytes4> pixels(size_t(kSamples.x) * kSamples.y, {0, 0, 0, 255});
  for (size_t index = 0; index < pixels.size(); index += every) {
    pixels[index] = {grey, grey, grey, 255};
  }
  CalmMap map;
  map.setZones({zone}, box, vec3(0));
  map.review({.pixels = pixels, .size = kSamples}, false);
  map.ease(kForEver);
  return map;
}

int strongestShade(const CalmMap& map) {
  return std::ranges::max(map.cells(), {}, [](Bytes4 cell) { return cell[0]; })[CalmMap::Darken];
}

TEST_CASE("the limit holds over all of any zone, and nothing reaches past half the diagonal") {
  Random random(GENERATE(range(0, 100)));
  const vec2 box(random.uniform(200, 4000), random.uniform(80, 2000));
  const vec2 low = box * vec2(random.uniform(), random.uniform());
  const TextZone zone{
      .low = low, .high = low + vec2(random.uniform(5, 300), 20), .ceiling = random.uniform()};
  const CalmMap map = reviewed(zone, box, 255, 1);

  const vec2 cell = box / vec2(map.size());
  for (int index = 0; index < int(map.cells().size()); ++index) {
    const vec2 center = (vec2(index % map.size().x, index / map.size().x) + 0.5F) * cell;
    const vec2 gap = glm::abs(center - glm::clamp(center, zone.low, zone.high));
    const Bytes4 bytes = map.cells()[index];
    // A pixel is coloured by the cells whose centres are within one cell of it.
    if (gap.x < cell.x && gap.y < cell.y) {
      REQUIRE(std::pow(1 - (bytes[CalmMap::Ceiling] / 255.0), 2) <= zone.ceiling + 1e-4);
    }
    if (glm::length(gap + cell) > glm::length(box) / 2 && bytes != Bytes4{}) {
      FAIL("a cell too far from the text is calmed");
    }
  }
}

TEST_CASE("patches never overlap, and their corners give the limit of every cell") {
  Random random(GENERATE(range(0, 40)));
  const vec2 box(random.uniform(200, 2000), random.uniform(80, 1000));
  std::vector<TextZone> zones(4);
  for (TextZone& zone : zones) {
    zone.low = box * vec2(random.uniform(-0.1F, 1), random.uniform(-0.1F, 1));
    zone.high = zone.low + vec2(random.uniform(5, 600), random.uniform(5, 200));
    (random.chance(0.5F) ? zone.floor : zone.ceiling) = random.uniform();
  }
  CalmMap map;
  map.setZones(zones, box, vec3(0));
  const std::vector<Bytes4> black(size_t(kSamples.x) * kSamples.y);
  map.review({.pixels = black, .size = kSamples}, false);
  map.ease(kForEver);
  const ivec2 size = map.size();
  const auto limitAt = [&](ivec2 place) {
    place = glm::clamp(place, ivec2(0), size - 1);
    const Bytes4 cell = map.cells()[(place.y * size.x) + place.x];
    return ivec2(cell[CalmMap::Ceiling], cell[CalmMap::Floor]);
  };

  // The square between four cells' middles is known by the one at its top left.
  std::set<std::pair<int, int>> covered;
  bool isRight = true;
  for (const vec4 patch : map.findPatches(false)) {
    const glm::ivec4 sides = glm::round((patch * vec4(size, size)) - 0.5F);
    const ivec2 span(sides.z - sides.x, sides.w - sides.y);
    for (int step = 0; step < span.x * span.y; ++step) {
      const ivec2 into(step % span.x, step / span.x);
      const auto blendAlong = [&](int y) {
        return (limitAt({sides.x, y}) * (span.x - into.x)) + (limitAt({sides.z, y}) * into.x);
      };
      const ivec2 blend =
          (blendAlong(sides.y) * (span.y - into.y)) + (blendAlong(sides.w) * into.y);
      isRight &= covered.emplace(sides.x + into.x, sides.y + into.y).second;
      isRight &= blend == limitAt(ivec2(sides) + into) * span.x * span.y;
    }
  }
  for (int y = -1; y < size.y; ++y) {
    for (int x = -1; x < size.x; ++x) {
      const ivec2 sum =
          limitAt({x, y}) + limitAt({x + 1, y}) + limitAt({x, y + 1}) + limitAt({x + 1, y + 1});
      isRight &= covered.contains({x, y}) == (sum != ivec2(0));
    }
  }
  CHECK(isRight);
}

TEST_CASE("only a dense scene that passes the limit is shaded, and a brighter one more") {
  const TextZone zone{.low = {200, 100}, .high = {600, 300}, .ceiling = 0.18F};
  const auto shade = [&](uint8_t grey, int every) {
    return strongestShade(reviewed(zone, {800, 480}, grey, every));
  };
  CHECK(shade(110, 1) == 0);
  CHECK(shade(255, 211) == 0);
  CHECK(shade(160, 3) > 0);
  CHECK(shade(255, 3) > shade(160, 3));
}

TEST_CASE("the shade goes more slowly than it comes") {
  const TextZone zone{.low = {200, 100}, .high = {600, 300}, .ceiling = 0.18F};
  CalmMap map = reviewed(zone, {800, 480}, 255, 1);
  const int full = strongestShade(map);
  const auto after = [&](uint8_t grey, float seconds) {
    const std::vector<Bytes4> pixels(size_t(kSamples.x) * kSamples.y, {grey, grey, grey, 255});
    map.review({.pixels = pixels, .size = kSamples}, false);
    map.ease(seconds);
    return strongestShade(map);
  };
  CHECK(after(0, 1) > 0.8 * full);
  CHECK(after(0, kForEver) == 0);
  CHECK(after(255, 1) > 0.9 * full);
}

}  // namespace
