// Anodize's simulation.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "scenes/anodize/simulation.hpp"
#include "support.hpp"

namespace backlit::anodize {
namespace {

using Catch::Matchers::WithinAbs;
using Metal = Playback<Options, Simulation>;

constexpr World kWorld{.size = {800, 600}, .seed = 1};

/// How far a channel has gone along the time axis, the short way round.
double travel(const Depths& from, int fromChannel, const Depths& to, int toChannel) {
  const double laps = double(to.laps[toChannel]) - from.laps[fromChannel];
  return std::remainder((laps * Depths::kLapLength) + to.rest[toChannel] - from.rest[fromChannel],
                        Depths::kLapLength * Depths::kLaps);
}

TEST_CASE("the channels part at their rate, and ease to the limit unless it is lifted") {
  Options options;
  options.divergenceRate.set(0.1F);
  options.divergenceLimit.set(0.4F);
  const double seconds = GENERATE(0, 0.5, 4, 1e3, 1e9);
  CHECK_THAT(divergence(options, seconds), WithinAbs(0.4 * (1 - std::exp(-seconds / 4)), 1e-5));
  options.divergenceLimit.set(0);
  CHECK(divergence(options, seconds) == 0);
  options.unlimited.set(true);
  CHECK_THAT(divergence(options, seconds), WithinAbs(seconds / 10, seconds * 1e-7));
}

TEST_CASE("an order names the channels from slowest to fastest") {
  const int index = GENERATE(0, 1, 2, 3, 4, 5);
  Options options;
  options.order.set(Order(index));
  const std::string_view name = options.order.spec.choices.substr(size_t(index) * 4, 3);
  const auto channel = [&](int rank) { return int(std::string_view("rgb").find(name[rank])); };
  const Depths depths = Metal(kAbout, options, kWorld).simulation().depths(options, 10);
  CHECK(travel(depths, channel(0), depths, channel(1)) > 0);
  CHECK(travel(depths, channel(1), depths, channel(2)) > 0);
}

TEST_CASE("every channel moves at one pace, through laps and their wrap, at any time") {
  Options options;
  options.unlimited.set(true);
  const Metal metal(kAbout, options, kWorld);
  const auto at = [&](double seconds) { return metal.simulation().depths(options, seconds); };
  const double start = GENERATE(0.0, 30 * 86400.0, 1e9);
  for (int channel = 0; channel < 3; ++channel) {
    const double pace = travel(at(0), channel, at(1), channel);
    const int period = int(Depths::kLapLength * Depths::kLaps / pace);
    double worst = 0;
    for (int second = 0; second <= period; ++second) {
      const double moved = travel(at(start + second), channel, at(start + second + 1), channel);
      worst = std::max(worst, std::abs(moved - pace));
    }
    CHECK(worst < 1e-6);
  }
}

TEST_CASE("details follow a jump in time") {
  Metal metal(kAbout, {}, kWorld);
  metal.seek(3);
  metal.advance(0);
  CHECK(testing::detailsOf(metal.simulation())["divergence"] == divergence({}, 3));
}

TEST_CASE("warmth trails the pointer, and a tap fades to nothing") {
  Metal metal(kAbout, {}, kWorld);
  const auto spot = [&](int index) { return metal.simulation().spot(index, 1); };
  for (int step = 0; step < 60; ++step) {
    metal.input().point(0, Input::Event::Move, {100 + (10 * step), 300});
    metal.advance(1.0 / 60);
  }
  for (int index = 1; index < Simulation::kSpots; ++index) {
    CHECK(spot(index).x < spot(index - 1).x);
    CHECK(spot(index).x >= 100);
  }
  metal.input().point(0, Input::Event::Leave, {});
  metal.advance(10);

  metal.input().point(1, Input::Event::Press, {50, 60});
  metal.input().point(1, Input::Event::Leave, {});
  metal.advance(0.3);
  CHECK(glm::distance(vec2(spot(Simulation::kSpots - 1)), vec2(50, 60)) < 0.01F);
  CHECK(spot(0).z > 0.5F);
  metal.advance(10);
  CHECK(spot(Simulation::kSpots - 1).z == 0);
}

}  // namespace
}  // namespace backlit::anodize
