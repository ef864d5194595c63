// The LED matrix's simulation. Its cells are on the GPU, so the browser tests cover those.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "scenes/led-matrix/simulation.hpp"
#include "support.hpp"

namespace backlit::led_matrix {
namespace {

using Wall = Playback<Options, Simulation>;

constexpr World kWorld{.size = {1200, 600}, .seed = 1};

double generationOf(const Wall& wall) {
  return testing::detailsOf(wall.simulation())["generation"];
}

TEST_CASE("any rule reads back from each way of writing it") {
  Random random(1);
  const auto digits = [](int bits) {
    std::string text;
    for (int count = 0; count <= 8; ++count) {
      text += (bits >> count & 1) != 0 ? std::to_string(count) : "";
    }
    return text;
  };
  for (int trial = 0; trial < 200; ++trial) {
    const Rule rule{.born = random.below(256) * 2, .survives = random.below(512)};
    CHECK(parseRule("B" + digits(rule.born) + "/S" + digits(rule.survives)) == rule);
    CHECK(parseRule("s " + digits(rule.survives) + ", b " + digits(rule.born)) == rule);
    CHECK(parseRule(digits(rule.survives) + "/" + digits(rule.born)) == rule);
  }
}

TEST_CASE("the grid is centred, fills any box to half an LED, and fits in a texture") {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    Options options;
    options.pitch.set(random.uniform(4, 96));
    const vec2 size{exponential(random.uniform(0, 11)) + 1, exponential(random.uniform(0, 11)) + 1};
    const Grid grid = Wall(kAbout, options, {.size = size}).simulation().grid();
    for (const int axis : {0, 1}) {
      const float spare = size[axis] - (float(grid.cells[axis]) * grid.pitch);
      REQUIRE((grid.cells[axis] >= 1 && grid.cells[axis] <= 2048));
      REQUIRE((std::abs(spare) <= 0.51F * grid.pitch || grid.cells[axis] == 1));
      REQUIRE(std::abs(grid.corner[axis] - (spare / 2)) <= 1);
    }
  }
}

TEST_CASE("generations tick at their own rate, whatever the frame rate") {
  const int framesPerSecond = GENERATE(15, 60, 144);
  Options options;
  options.rate.set(7);
  Wall wall(kAbout, options, kWorld);
  for (int frame = 0; frame < 10 * framesPerSecond; ++frame) {
    wall.advance(1.0 / framesPerSecond);
  }
  CHECK(generationOf(wall) == 70);
}

TEST_CASE("a new rate carries on from a playing wall, and recounts a still one") {
  const bool played = GENERATE(true, false);
  Options options;
  options.rate.set(5);
  Wall wall(kAbout, options, kWorld);
  wall.seek(played ? 0 : 10);
  wall.advance(played ? 10 : 0);
  CHECK(wall.simulation().playing() == played);
  options.rate.set(30);
  wall.configure(options, kWorld);
  wall.advance(1);
  CHECK(generationOf(wall) == (played ? 80 : 330));
}

TEST_CASE("the latest time at the highest rate is counted exactly") {
  Options options;
  options.rate.set(30);
  Wall wall(kAbout, options, kWorld);
  wall.seek(1e9);
  wall.advance(0);
  CHECK(generationOf(wall) == 3e10);
}

TEST_CASE("each finger's strokes join end to end, and a resting one paints nothing") {
  constexpr int kFingers = 3;
  Wall wall(kAbout, {}, kWorld);
  const Simulation& simulation = wall.simulation();
  Random random(3);
  for (int step = 0; step < 200; ++step) {
    for (int finger = 0; finger < kFingers; ++finger) {
      wall.input().point(finger, step == 0 ? Input::Event::Press : Input::Event::Move,
                         {random.uniform(0, 1200), random.uniform(0, 600)});
    }
    wall.advance(1.0 / 60);
  }
  wall.advance(1);
  REQUIRE(simulation.strokeCount() == 200 * kFingers);
  const int64_t oldest = simulation.strokeCount() - Simulation::kKeptStrokes;
  for (int64_t number = oldest + kFingers; number < simulation.strokeCount(); ++number) {
    REQUIRE(simulation.stroke(number).from == simulation.stroke(number - kFingers).to);
  }
}

}  // namespace
}  // namespace backlit::led_matrix
