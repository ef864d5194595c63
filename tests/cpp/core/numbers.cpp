// The elementary functions, random numbers, the clock and input.
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/clock.hpp"
#include "core/input.hpp"
#include "core/random.hpp"

namespace backlit {
namespace {

TEST_CASE("the elementary functions agree with the standard library") {
  Random random(1);
  double worst = 0;
  const auto compare = [&](double ours, double theirs) {
    worst = std::max(worst, std::abs(ours - theirs) / std::max(std::abs(theirs), 1.0));
  };
  for (int round = 0; round < 20'000; ++round) {
    const double angle = double(random.uniform(-1, 1)) * (round % 2 == 0 ? 7 : 1e7);
    const float power = random.uniform(-40, 40);
    const float size = std::exp(power);
    compare(sine(angle), std::sin(angle));
    compare(cosine(angle), std::cos(angle));
    compare(exponential(power) / size, 1);
    compare(logarithm(size), std::log(double(size)));
    compare(cubeRoot(-size) / std::cbrt(-double(size)), 1);
  }
  CHECK(worst < 5e-7);
  CHECK(cubeRoot(0) == 0);
}

TEST_CASE("random numbers are SplitMix64, and seeds are FNV-1a, as saved pictures rely on") {
  // The published first outputs for a state of zero, and the published hash of "a".
  Random random(0);
  CHECK(random.bits() == 0xe220a839);
  CHECK(random.bits() == 0x6e789e6a);
  CHECK(seedFromText("a") == 0xaf63dc4c8601ec8c);
}

TEST_CASE("points in a ball are uniform in volume, and normal draws have their moments") {
  constexpr int kDraws = 40'000;
  Random random(2);
  double inner = 0;
  double polar = 0;
  double sum = 0;
  double squares = 0;
  for (int draw = 0; draw < kDraws; ++draw) {
    const vec3 point = random.inBall();
    inner += glm::length(point) < 0.5F ? 1 : 0;
    polar += glm::normalize(point).z > 0.8F ? 1 : 0;
    const double value = random.normal(3, 2);
    sum += value;
    squares += (value - 3) * (value - 3);
  }
  CHECK(std::abs((inner / kDraws) - 0.125) < 0.006);
  CHECK(std::abs((polar / kDraws) - 0.1) < 0.006);
  CHECK(std::abs((sum / kDraws) - 3) < 0.04);
  CHECK(std::abs((squares / kDraws) - 4) < 0.1);
}

TEST_CASE("the clock's steps and blend add up to its time, whatever the frames") {
  Random random(3);
  Clock clock(60);
  double worst = 0;
  for (int frame = 0; frame < 2000; ++frame) {
    clock.setTime(clock.time() + random.uniform(0, 0.05F));
    while (clock.stepIsDue()) {
      clock.countStep();
    }
    const double shown = (double(clock.steps()) - 1 + clock.blend()) / 60;
    worst = std::max(worst, std::abs(shown - clock.time()));
  }
  CHECK(worst < 1e-5);
}

TEST_CASE("over budget, the clock drops steps and does not fall behind") {
  Clock clock(60);
  clock.setTime(1);
  clock.countStep();
  clock.dropSteps();
  CHECK(!clock.stepIsDue());
  CHECK(clock.time() == 1.0 / 60);
}

TEST_CASE("a tap between two steps is seen once, and strokes join up") {
  Input input;
  input.point(2, Input::Event::Press, {5, 5});
  input.point(2, Input::Event::Move, {9, 5});
  input.point(2, Input::Event::Leave, {});
  CHECK(input.pointer().clicked);
  CHECK(input.pointer().previous == vec2(5, 5));
  CHECK(input.pointer().position == vec2(9, 5));
  input.finishStep();
  CHECK(!input.pointer().active);
  input.point(2, Input::Event::Move, {70, 70});
  CHECK(input.pointer().previous == vec2(70, 70));
}

}  // namespace
}  // namespace backlit
