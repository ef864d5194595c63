// The constellation's simulation.
#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "brute_force.hpp"
#include "scenes/constellation/simulation.hpp"
#include "support.hpp"

namespace backlit::constellation {
namespace {

using Sky = Playback<Options, Simulation>;

Sky skyOf(int count, vec2 size = {1280, 720}, uint64_t seed = 1) {
  Options options;
  options.count.set(count);
  return {kAbout, options, {.size = size, .seed = seed}};
}

/// Pearson's statistic for values that should be uniform from 0 to 1, over ten bins.
template <class Measure>
double unevenness(int count, const Measure& measure) {
  std::array<int, 10> bins{};
  for (int star = 0; star < count; ++star) {
    ++bins.at(std::min(int(measure(star) * 10), 9));
  }
  double statistic = 0;
  for (const int bin : bins) {
    statistic += std::pow(bin - (count / 10.0), 2) / (count / 10.0);
  }
  return statistic;
}

TEST_CASE("links equal brute force at every step, between searches too") {
  const int count = GENERATE(0, 1, 2, 7, 150);
  Sky sky = skyOf(count, {640, 360}, count);
  for (int step = 0; step < 200; ++step) {
    const Cloud& cloud = sky.simulation().cloud();
    REQUIRE(testing::sorted(cloud.links()) ==
            testing::pairsWithin(cloud.positions(), cloud.linkDistance()));
    sky.advance(1.0 / 60);
  }
}

TEST_CASE("stars stay in the cylinder, and evenly spread, for ten minutes") {
  constexpr double kOneInAThousand = 27.9;
  const double seconds = GENERATE(0, 600);
  const int count = seconds == 0 ? 20'000 : 500;
  Sky sky = skyOf(count);
  sky.advance(seconds);
  const Cloud& cloud = sky.simulation().cloud();
  const auto squaredRadius = [&](int star) {
    const vec3 place = cloud.positions()[star] / cloud.cylinder().radius;
    return (place.x * place.x) + (place.z * place.z);
  };
  const auto height = [&](int star) {
    return (cloud.positions()[star].y / cloud.cylinder().halfHeight + 1) / 2;
  };
  int outside = 0;
  for (int star = 0; star < count; ++star) {
    const bool isInside = squaredRadius(star) <= 1.00001F && height(star) >= 0 && height(star) <= 1;
    outside += int(!isInside);
  }
  CHECK(outside == 0);
  CHECK(unevenness(count, squaredRadius) < kOneInAThousand);
  CHECK(unevenness(count, height) < kOneInAThousand);
  for (const int axis : {0, 1, 2}) {
    // Directions are uniform over the sphere only if each component is uniform from -1 to 1.
    const auto along = [&](int star) {
      return (glm::normalize(cloud.velocities()[star])[axis] + 1) / 2;
    };
    CHECK(unevenness(count, along) < kOneInAThousand);
  }
}

TEST_CASE("stars have the links that were asked for, in a box of any shape") {
  const vec2 size = GENERATE(vec2(1280, 720), vec2(1920, 80), vec2(390, 844));
  const float links = GENERATE(1.F, 2.F, 6.F);
  Options options;
  options.links.set(links);
  options.count.set(3000);
  auto details = testing::detailsOf(Sky(kAbout, options, {.size = size, .seed = 3}).simulation());
  CHECK(std::abs((2 * details["links"] / details["stars"] / links) - 1) < 0.08);
}

TEST_CASE("the default count follows the area") {
  const auto starsIn = [](vec2 size) {
    return testing::detailsOf(Sky(kAbout, {}, {.size = size}).simulation())["stars"];
  };
  const double byArea = (1920.0 * 1080) / (390 * 844);
  CHECK(std::abs((starsIn({1920, 1080}) / starsIn({390, 844}) / byArea) - 1) < 0.3);
}

TEST_CASE("motion is the same at any frame rate") {
  const auto hashAt = [](int rate) {
    Sky sky = skyOf(100);
    for (int frame = 0; frame < 3 * rate; ++frame) {
      sky.advance(1.0 / rate);
    }
    return sky.hash();
  };
  CHECK(hashAt(30) == hashAt(60));
  CHECK(hashAt(144) == hashAt(60));
  CHECK(skyOf(100).hash() != hashAt(60));
}

TEST_CASE("a resize keeps each star in its place within the cylinder") {
  Sky sky = skyOf(50);
  const auto placeOfFirst = [&] {
    const Cloud& cloud = sky.simulation().cloud();
    const auto star = std::ranges::find(cloud.identities(), 0) - cloud.identities().begin();
    const auto [radius, halfHeight] = cloud.cylinder();
    return cloud.positions()[int(star)] / vec3(radius, halfHeight, radius);
  };
  sky.advance(5);
  const vec3 before = placeOfFirst();
  Options fewer;
  fewer.count.set(20);
  sky.configure(fewer, {.size = {400, 900}, .seed = 1});
  CHECK(glm::distance(placeOfFirst(), before) < 1e-5F);
}

TEST_CASE("the pointer spins and tilts the view, gently") {
  Sky still = skyOf(10);
  Sky led = skyOf(10);
  led.input().point(0, Input::Event::Move, {1280, 720});
  led.advance(1.0 / 60);
  CHECK(led.simulation().view(1).tilt < 0.1F * 6 * kRadiansPerDegree);
  led.advance(5 - (1.0 / 60));
  still.advance(5);
  CHECK(std::abs(led.simulation().view(1).tilt - (6 * kRadiansPerDegree)) < 1e-3F);
  CHECK(led.simulation().view(1).spin - still.simulation().view(1).spin > 0.1);
}

TEST_CASE("the constellation has one state at any thread count", "[threads]") {
  const auto hashWith = [](int count) {
    const testing::Threads threads(count);
    Sky sky = skyOf(13'000);
    sky.advance(1.2);
    return sky.hash();
  };
  const uint32_t alone = hashWith(1);
  CHECK(hashWith(2) == alone);
  CHECK(hashWith(4) == alone);
}

}  // namespace
}  // namespace backlit::constellation
