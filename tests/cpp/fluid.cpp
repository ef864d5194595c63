// The fluid's solver against what is known of real water, and its trail against tracers.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <glm/trigonometric.hpp>

#include "core/random.hpp"
#include "scenes/fluid/simulation.hpp"
#include "support.hpp"

using namespace backlit;
using namespace backlit::fluid;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

using Running = Playback<Options, Simulation>;

template <class Visit>
void forEachCell(ivec2 size, int border, const Visit& visit) {
  for (int y = border; y < size.y - border; ++y) {
    for (int x = border; x < size.x - border; ++x) {
      visit(x, y);
    }
  }
}

template <class Flow>
Water waterWith(ivec2 size, const Flow& velocityAt) {
  Water water(size);
  forEachCell(size, 0, [&](int x, int y) {
    water.velocity(0).row(y)[x] = velocityAt(vec2(x, y) + vec2(0.5F, 0)).x;
    water.velocity(1).row(y)[x] = velocityAt(vec2(x, y) + vec2(0, 0.5F)).y;
  });
  return water;
}

double divergence(const Water& water) {
  double squares = 0;
  forEachCell(water.size(), 1, [&](int x, int y) {
    const float* across = water.velocity(0).row(y);
    const Field& down = water.velocity(1);
    squares += std::pow(across[x] - across[x - 1] + down.row(y)[x] - down.row(y - 1)[x], 2);
  });
  return std::sqrt(squares);
}

/// A Lamb-Oseen vortex.
vec2 vortex(vec2 off, float circulation, float core) {
  const float squared = glm::dot(off, off) + 1e-6F;
  return vec2(-off.y, off.x) * circulation * (1 - std::exp(-squared / (core * core))) /
         (kTau * squared);
}

/// The middle of the vorticity that is positive.
vec2 eddyCenter(const Water& water) {
  vec3 total{};
  forEachCell(water.size(), 8, [&](int x, int y) {
    const Field& across = water.velocity(0);
    const float* down = water.velocity(1).row(y);
    const float curl = down[x + 1] - down[x] - across.row(y + 1)[x] + across.row(y)[x];
    total += vec3(x, y, 1) * (curl > 0 ? curl * curl : 0);
  });
  return vec2(total) / total.z;
}

/// Has few cells, so that the sanitizers get through its past quickly.
Options coarse() {
  Options options;
  options.scale.set(2);
  return options;
}

float total(const Field& field) {
  float sum = 0;
  for (const float value : field.values()) {
    sum += value;
  }
  return sum;
}

float inkIn(const Simulation& simulation) {
  return total(simulation.trail().part(Trail::FirstHaze)) +
         total(simulation.trail().part(Trail::SecondHaze));
}

}  // namespace

TEST_CASE("projection cuts the divergence a hundredfold, on the grid of any box") {
  Random random(1);
  for (int trial = 0; trial < 24; ++trial) {
    Options options;
    options.scale.set(trial == 0 ? 0.25F : random.uniform(0.6F, 2));
    const vec2 box{std::exp(random.uniform(2, 8)), std::exp(random.uniform(2, 8))};
    const ivec2 size = Tank::cellsFor(options, trial == 0 ? vec2(1280, 720) : box);
    const float noise = trial % 2 == 0 ? 0 : 1;
    const vec2 waves = vec2(random.uniform(1, 9), random.uniform(1, 9)) / vec2(size);
    Water water = waterWith(
        size, [&](vec2 place) { return glm::sin(place * waves) + (noise * random.inDisc()); });
    const double before = divergence(water);
    water.project({});
    CAPTURE(trial, size.x, size.y);
    CHECK(divergence(water) < before / 100);
  }
}

TEST_CASE("a vortex pair travels at its circulation over 2 pi times its gap") {
  // As quick as the scene's own eddies.
  const auto [circulation, gap] = GENERATE(std::pair(100.F, 14.F), std::pair(70.F, 18.F));
  constexpr float kCore = 3;
  constexpr float kSeconds = 4;
  constexpr int kSteps = 4 * kAbout.stepsPerSecond;
  const vec2 middle{72, 80};
  Water water = waterWith({160, 160}, [&](vec2 place) {
    return vortex(place - middle + vec2(0, gap / 2), circulation, kCore) -
           vortex(place - middle - vec2(0, gap / 2), circulation, kCore);
  });
  const vec2 start = eddyCenter(water);
  for (int step = 0; step < kSteps; ++step) {
    water.step({.seconds = kSeconds / kSteps});
  }
  const vec2 velocity = (eddyCenter(water) - start) / kSeconds;
  CHECK_THAT(std::abs(velocity.x), WithinRel(circulation / (kTau * gap), 0.05F));
  CHECK_THAT(velocity.y, WithinAbs(0, 0.04));
}

TEST_CASE("a leg leads each cell back to where a steady whirl had its water") {
  constexpr ivec2 kSize{48, 48};
  constexpr float kRate = 0.3F;
  constexpr float kStep = 1.F / 30;
  const vec2 middle = vec2(kSize) / 2.F;
  Water water =
      waterWith(kSize, [&](vec2 place) { return kRate * turned(place - middle, {0, 1}); });
  Trail trail(kSize);
  int steps = 0;
  for (; trail.leg() == 0; ++steps) {
    trail.follow(water, {.seconds = kStep}, 0, 0.01F);
  }
  std::vector<vec4> cells(size_t(kSize.x) * kSize.y);
  const auto expectTurn = [&](int64_t leg, float blend, float stepsTaken) {
    CHECK_THAT(trail.read(leg, blend, cells), WithinAbs(0.01 * stepsTaken, 1e-4));
    float worst = 0;
    forEachCell(kSize, 14, [&](int x, int y) {
      const vec2 off = vec2(x, y) - middle;
      const vec2 back = turned(off, heading(-kRate * kStep * stepsTaken)) - off;
      worst = std::max(worst, glm::distance(vec2(cells[(y * kSize.x) + x]), back));
    });
    CHECK(worst < 0.001F * stepsTaken + 0.002F);
  };
  expectTurn(0, 1, float(steps - 1));
  expectTurn(1, 0.5F, 0.5F);
}

TEST_CASE("the fluid has one state at any thread count", "[threads]") {
  const auto hashWith = [](int count) {
    const testing::Threads threads(count);
    Running running(kAbout, {}, {.size = {1280, 720}, .seed = 5});
    running.advance(0.2);
    return running.hash();
  };
  const uint32_t alone = hashWith(1);
  CHECK(hashWith(3) == alone);
}

TEST_CASE("every form has ink and motion from the start, and after 30 days") {
  Options options = coarse();
  options.form.set(GENERATE(Form::Plumes, Form::Drops, Form::Smoke, Form::Stream, Form::Marble));
  const World world{.size = {1280, 720}, .seed = 2};
  Simulation simulation;
  simulation.configure(options, world);
  CHECK(inkIn(simulation) > 20);
  CHECK(simulation.speed() > 0.5F);

  const Jets jets(options, world, simulation.tank());
  constexpr double kMonth = 30 * 24 * 3600;
  for (int index = 0; index < jets.count(); ++index) {
    const Jet now = jets.at(index, kMonth);
    const Jet next = jets.at(index, kMonth + (1.0 / 30));
    CHECK(glm::distance(now.velocity * now.grip, next.velocity * next.grip) < 0.2F);
    CHECK((now.grip == 0 || now.velocity != next.velocity));
  }
}

TEST_CASE("unstirred water is clear until the pointer comes, and its ink lasts as long as asked") {
  Options options = coarse();
  options.stir.set(0);
  options.persistence.set(4);
  Running running(kAbout, options, {.size = {800, 600}});
  CHECK(inkIn(running.simulation()) == 0);
  running.input().point(0, Input::Event::Press, {400, 300});
  running.advance(1.0 / 30);
  const float fresh = inkIn(running.simulation());
  REQUIRE(fresh > 0);
  running.advance(4);
  CHECK_THAT(inkIn(running.simulation()), WithinRel(fresh / 10, 0.02F));
}

TEST_CASE("no options or pointers make it blow up") {
  Random random(GENERATE(1, 2, 3));
  Options options = coarse();
  options.form.set(Form(random.below(5)));
  options.stir.set(2);
  options.swirl.set(2);
  options.brush.set(200);
  options.persistence.set(random.chance(0.5F) ? 2 : 60);
  const vec2 box{random.uniform(1, 900), random.uniform(1, 900)};
  Running running(kAbout, options, {.size = box, .seed = random.bits()});
  for (int step = 0; step < 150; ++step) {
    for (int slot = 0; slot < 3; ++slot) {
      running.input().point(slot, Input::Event(random.below(3)), box * (0.5F + random.inDisc()));
    }
    running.advance(1.0 / 30);
  }
  CHECK(running.simulation().speed() < 30);
  CHECK(std::isfinite(inkIn(running.simulation())));
}

TEST_CASE("a small change of the box keeps the water, and a large one fills a new tank") {
  Running running(kAbout, coarse(), {.size = {390, 760}});
  const uint32_t hash = running.hash();
  running.configure(coarse(), {.size = {390, 844}});
  CHECK(running.hash() == hash);
  running.configure(coarse(), {.size = {844, 390}});
  const Tank& tank = running.simulation().tank();
  CHECK(tank.cells.x > tank.cells.y);
  CHECK(inkIn(running.simulation()) > 20);
}
