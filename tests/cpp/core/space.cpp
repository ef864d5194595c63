// Near pairs, the parallel loop under them, and the contrast map.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "brute_force.hpp"
#include "core/moving_pairs.hpp"
#include "core/random.hpp"
#include "support.hpp"

namespace backlit {
namespace {

constexpr Bounds kBounds{.low = vec3(-8), .high = vec3(8)};

template <class Place>
void checkAgainstBruteForce(int count, float distance, const Place& place) {
  Points points;
  points.resize(count);
  for (int index = 0; index < count; ++index) {
    points.set(index, place());
  }
  const Points before = points;
  NearPairs near;
  const auto order = near.search(points, kBounds, distance);
  near.sift(points, distance);
  CHECK(testing::sorted(near.pairs()) == testing::pairsWithin(points, distance));
  int misplaced = 0;
  for (int index = 0; index < count; ++index) {
    misplaced += int(points[index] != before[order[index]]);
  }
  CHECK(misplaced == 0);
}

TEST_CASE("near pairs equal brute force in random clouds, inside the bounds or not") {
  Random random(GENERATE(range(0, 60)));
  const float spread = random.uniform(1, 14);
  const int count = random.below(300);
  checkAgainstBruteForce(count, random.uniform(0, 5), [&] { return random.inBall() * spread; });
}

TEST_CASE("near pairs equal brute force at the edges of what can happen") {
  Random random(1);
  const auto anywhere = [&] { return random.inBall() * 8.F; };
  checkAgainstBruteForce(0, 1, anywhere);
  checkAgainstBruteForce(1, 1, anywhere);
  checkAgainstBruteForce(50, 0, anywhere);
  checkAgainstBruteForce(50, 100, anywhere);
  checkAgainstBruteForce(70, 2, [] { return vec3(1); });
  checkAgainstBruteForce(90, 2, [&] { return vec3(1) + random.inBall() * 0.1F; });
  for (const float distance : {1.F, 1.0001F, 1.99F, 2.F}) {
    checkAgainstBruteForce(900, distance, [&] { return glm::round(anywhere()); });
  }
}

TEST_CASE("near pairs equal brute force across blocks and threads", "[threads]") {
  const testing::Threads threads(4);
  Random random(1);
  checkAgainstBruteForce(4500, 0.6F, [&] { return random.inBall() * 8.F; });
}

TEST_CASE("moving pairs equal brute force at every step, and most steps need no search") {
  Random random(GENERATE(range(0, 5)));
  constexpr int kSteps = 60;
  constexpr float kDistance = 2;
  constexpr float kStride = 0.05F;
  Points points;
  points.resize(120);
  for (int index = 0; index < points.size(); ++index) {
    points.set(index, random.inBall() * 8.F);
  }
  MovingPairs near;
  near.configure(points.size(), 2.6F, kDistance, 0.5F);
  int searches = 0;
  for (int step = 0; step < kSteps; ++step) {
    // The two halves close on each other at full speed, which is the worst case.
    for (int index = 0; index < points.size(); ++index) {
      points.set(index, points[index] - vec3(std::copysign(kStride, points[index].x), 0, 0));
    }
    if (step % 23 == 0) {
      points.set(0, random.inBall());
      near.noteJump();
    }
    near.follow(points, kStride, [&] {
      near.search(points, kBounds);
      ++searches;
    });
    REQUIRE(testing::sorted(near.pairs()) == testing::pairsWithin(points, kDistance));
  }
  CHECK(searches < kSteps / 3);
}

TEST_CASE("parallelFor visits each item once, at any thread count", "[threads]") {
  const testing::Threads threads(GENERATE(1, 2, 4));
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<int> visits(random.below(200));
    parallelFor(int(visits.size()), 1 + random.below(40), [&](int begin, int end) {
      for (int item = begin; item < end; ++item) {
        ++visits[item];
      }
    });
    REQUIRE(visits == std::vector<int>(visits.size(), 1));
  }
}

}  // namespace
}  // namespace backlit
