// Where the rays' lamp stands.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "scenes/rays/lamp.hpp"

namespace backlit::rays {
namespace {

constexpr vec2 kResting{0.5F};

TEST_CASE("a lamp stands on or outside its edge, faces the middle and turns to the pointer") {
  Random random(GENERATE(range(0, 40)));
  const auto [origin, side] = GENERATE(table<Origin, vec2>({{Origin::TopLeft, {-1, 1}},
                                                            {Origin::Top, {0, 1}},
                                                            {Origin::Right, {1, 0}},
                                                            {Origin::BottomRight, {1, -1}}}));
  Options options;
  options.origin.set(origin);
  options.distance.set(random.uniform());
  options.spread.set(random.uniform(0.05F, 1));
  const float stretch = random.uniform(0.53F, 1.9F);
  const vec2 corner(stretch, 1 / stretch);
  const uint64_t seed = random.bits();
  const Lamp lamp = lampOf(options, corner, stretch * stretch, kResting, seed);

  for (const int axis : {0, 1}) {
    CHECK(lamp.source[axis] * side[axis] >= (corner[axis] * std::abs(side[axis])) - 1e-5F);
  }
  CHECK(glm::length(lamp.source + (lamp.axis * glm::length(lamp.source))) < 1e-4F);
  CHECK(lamp.swing == 0);

  // The shader measures angles clockwise from the axis.
  const vec2 clockwise = turned(lamp.axis, heading(-kPi / 2));
  const vec2 pointer = kResting + (0.2F * clockwise / corner);
  const float swing = lampOf(options, corner, stretch * stretch, pointer, seed).swing;
  CHECK(swing > 0);
  CHECK(swing < 0.2F);
}

TEST_CASE("round a lamp in the middle, the shafts meet with no seam") {
  Options options;
  options.origin.set(Origin::Center);
  options.density.set(float(GENERATE(range(0, 11))) / 10);
  const vec4 counts = lampOf(options, vec2(1), 1, kResting, 1).counts;
  for (int size = 0; size < 4; ++size) {
    CHECK(counts[size] >= 1);
    CHECK(std::abs(sine(counts[size] * std::numbers::pi)) < 1e-5F);
  }
}

}  // namespace
}  // namespace backlit::rays
