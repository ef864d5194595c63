// The drift's air, particles and lens.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/random.hpp"
#include "scenes/drift/lens.hpp"
#include "support.hpp"

namespace backlit::drift {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Drift = Playback<Options, Simulation>;

constexpr float kStep = 1.F / kAbout.stepsPerSecond;
constexpr vec2 kScreen{1280, 720};

Options optionsOf(Form form, int count) {
  Options options;
  options.form.set(form);
  options.count.set(count);
  return options;
}

Drift driftOf(const Options& options, uint64_t seed = 1) {
  return {kAbout, options, {.size = kScreen, .seed = seed}};
}

/// In CSS pixels, by the shorter way round the field.
vec2 moveOf(const Drift& from, const Drift& to, int index) {
  const Particles& before = from.simulation().particles();
  const Particles& after = to.simulation().particles();
  const vec2 move(after.x[index] - before.x[index], after.y[index] - before.y[index]);
  return (move - glm::round(move)) * to.simulation().field();
}

std::vector<Mote> discsOf(const Lens& lens) {
  std::vector<Mote> all = lens.specks();
  all.append_range(lens.motes());
  return all;
}

/// Draws a circle through the middle of the box.
void stirOnce(Drift& drift, int step) {
  drift.input().point(0, Input::Event::Move, (kScreen / 2.F) + (220.F * heading(step * 0.2)));
  drift.advance(kStep);
}

TEST_CASE("with no haze there are only particles, and the same ones") {
  Options options = optionsOf(Form::Snow, 500);
  Lens misty;
  misty.look(driftOf(options).simulation(), 0, 1);
  options.haze.set(0);
  Lens clear;
  clear.look(driftOf(options).simulation(), 0, 1);
  CHECK(!misty.haze().knots().empty());
  CHECK(clear.haze().knots().empty());
  CHECK(discsOf(clear).size() == discsOf(misty).size());
}

TEST_CASE("particles stay evenly spread, through a storm and under a pointer") {
  constexpr int kCount = 2000;
  constexpr int kCells = 10;
  constexpr double kOneInAThousand = 148.2;  // Of Pearson's statistic, for 100 cells.
  Options options = optionsOf(GENERATE(Form::Embers, Form::Flow), kCount);
  options.turbulence.set(4);
  Drift drift = driftOf(options);
  for (int step = 0; step < 90 * kAbout.stepsPerSecond; ++step) {
    stirOnce(drift, step);
  }
  const Particles& particles = drift.simulation().particles();
  std::array<std::array<int, kCells>, kCells> cells{};
  const auto cellOf = [](float place) {
    return std::min(int((place + 0.5F) * kCells), kCells - 1);
  };
  for (int index = 0; index < kCount; ++index) {
    ++cells.at(cellOf(particles.x[index])).at(cellOf(particles.y[index]));
  }
  constexpr double kExpected = double(kCount) / (kCells * kCells);
  double statistic = 0;
  for (const auto& column : cells) {
    for (const int found : column) {
      statistic += std::pow(found - kExpected, 2) / kExpected;
    }
  }
  CHECK(statistic < kOneInAThousand);
}

TEST_CASE("even a long step and a hard stir keep the area of a small patch") {
  const Drift drift = driftOf(optionsOf(Form::Embers, 0));
  const Air& air = drift.simulation().air();
  Random random(3);
  for (int trial = 0; trial < 50; ++trial) {
    constexpr float kHalf = 0.0002F;
    const vec2 middle = 0.1F * random.inDisc();
    std::array x{middle.x - kHalf, middle.x + kHalf, middle.x, middle.x};
    std::array y{middle.y, middle.y, middle.y - kHalf, middle.y + kHalf};
    const std::array near{0.5F, 0.5F, 0.5F, 0.5F};
    const Run run{.x = x.data(), .y = y.data(), .near = near.data(), .count = 4};
    air.carry(run, 1);
    air.stir(run, {.stroke = {40, 25}}, 1);
    const float area = ((x[1] - x[0]) * (y[3] - y[2])) - ((y[1] - y[0]) * (x[3] - x[2]));
    REQUIRE_THAT(area, WithinRel(4 * kHalf * kHalf, 0.02F));
  }
}

TEST_CASE("with no turbulence all go with the wind, and the nearer go faster") {
  Options options = optionsOf(Form::Snow, 200);
  options.turbulence.set(0);
  options.direction.set(30);
  const Drift before = driftOf(options);
  Drift after = before;
  after.advance(2);
  const std::vector<float>& near = before.simulation().particles().near;
  for (int index = 1; index < 200; ++index) {
    const vec2 move = moveOf(before, after, index);
    REQUIRE_THAT(std::atan2(move.y, move.x), WithinAbs(kPi / 6, 0.002));
    const float lead = glm::length(move) - glm::length(moveOf(before, after, 0));
    REQUIRE((std::abs(near[index] - near[0]) < 0.01F || (lead > 0) == (near[index] > near[0])));
  }
}

TEST_CASE("the pointer draws the air under it along, and leaves the rest") {
  const Options options = optionsOf(Form::Dust, 4000);
  Drift still = driftOf(options);
  Drift stirred = still;
  for (int step = 0; step <= 6; ++step) {
    stirred.input().point(0, Input::Event::Move, (kScreen / 2.F) + vec2(20 * (step - 3), 0));
    stirred.advance(kStep);
    still.advance(kStep);
  }
  const Particles& particles = still.simulation().particles();
  int under = 0;
  for (int index = 0; index < particles.count; ++index) {
    const float away =
        glm::length(vec2(particles.x[index], particles.y[index]) * still.simulation().field());
    if (away < 30) {
      ++under;
      CHECK(moveOf(still, stirred, index).x > 2);
    } else if (away > 300) {
      REQUIRE(glm::length(moveOf(still, stirred, index)) < 1);
    }
  }
  CHECK(under > 3);
}

TEST_CASE("the state is the same at any thread count", "[threads]") {
  const auto hashWith = [](int count) {
    const testing::Threads threads(count);
    Drift drift = driftOf(optionsOf(Form::Embers, 9001));
    for (int step = 0; step < 20; ++step) {
      stirOnce(drift, step);
    }
    return drift.hash();
  };
  CHECK(hashWith(GENERATE(2, 5)) == hashWith(1));
}

TEST_CASE("at its pace, hardly any sharp particle moves by more than a pixel") {
  const Form form = GENERATE(Form::Dust, Form::Snow, Form::Embers, Form::Fireflies, Form::Flow);
  const Drift before = driftOf(optionsOf(form, 2000), GENERATE(1, 2));
  Drift after = before;
  after.advance(kStep);
  const float frames = after.simulation().pace() * kStep;
  const std::vector<float>& near = before.simulation().particles().near;
  int jumping = 0;
  for (int index = 0; index < 2000; ++index) {
    jumping += int(near[index] < 0.6F && glm::length(moveOf(before, after, index)) > frames);
  }
  CHECK(jumping < 20);
  CHECK((form != Form::Dust || after.simulation().pace() <= 12));
}

TEST_CASE("the picture runs on from one step into the next, after 30 days too") {
  const double time = GENERATE(1.0, 30 * 86'400.0);
  const Options options = optionsOf(Form::Snow, 300);
  const Input input;
  Simulation simulation = driftOf(options).simulation();
  Lens ending;
  Lens starting;
  simulation.step(options, {.time = time, .seconds = kStep, .input = input});
  ending.look(simulation, time, 1);
  simulation.step(options, {.time = time + kStep, .seconds = kStep, .input = input});
  starting.look(simulation, time, 0);
  const std::vector<Mote> ends = discsOf(ending);
  const std::vector<Mote> starts = discsOf(starting);
  REQUIRE(starts.size() == ends.size());
  REQUIRE(ends.size() > 200);
  for (size_t index = 0; index < ends.size(); ++index) {
    REQUIRE(glm::distance(starts[index].place, ends[index].place) < 0.03F);
  }
}

TEST_CASE("a particle is small and bright in focus, and wide and faint out of it") {
  const auto seenAt = [](float offFocus) {
    Options options = optionsOf(Form::Snow, 1);
    const float near = driftOf(options).simulation().particles().near[0];
    options.focus.set(near - offFocus);
    options.blur.set(40);
    Lens lens;
    lens.look(driftOf(options).simulation(), 0, 1);
    return discsOf(lens).at(0);
  };
  const Mote sharp = seenAt(0);
  const Mote blurred = seenAt(kDepthOfBlur);
  CHECK(sharp.radius < 5);
  CHECK_THAT(blurred.radius, WithinRel(std::hypot(sharp.radius, 40.F), 0.001F));
  CHECK(blurred.strength < sharp.strength / 5);
}

TEST_CASE("any options, in any box, give a finite picture that covers it few times over") {
  Random random(8);
  for (int trial = 0; trial < 32; ++trial) {
    const auto side = [&] { return std::exp(random.uniform(0, 8.5F)); };
    const auto extreme = [&](float least, float most) {
      return random.chance(0.5F) ? least : most;
    };
    const World world{.size = {side(), side()}, .seed = random.bits(), .masked = trial % 5 == 0};
    Options options = optionsOf(Form(trial % 8), random.below(3000));
    options.size.set(extreme(0.2F, 8));
    options.turbulence.set(extreme(0, 4));
    options.focus.set(extreme(0, 1));
    options.blur.set(extreme(0, 120));
    options.trail.set(extreme(0, 400));
    Drift drift(kAbout, options, world);
    stirOnce(drift, 0);
    stirOnce(drift, 9);
    Lens lens;
    lens.look(drift.simulation(), 1, 0.5F);
    double area = 0;
    bool finite = std::isfinite(drift.simulation().pace());
    for (const Mote& mote : discsOf(lens)) {
      area += std::pow((2 * mote.radius) + mote.feather, 2);
      finite &= std::isfinite(mote.place.x + mote.place.y + mote.strength + mote.tone);
    }
    const std::vector<Knot>& knots = lens.trails().knots();
    for (size_t index = 0; index < knots.size(); index += 2) {
      area += 2 * knots[index].width * glm::distance(knots[index].place, knots[index + 1].place);
    }
    CAPTURE(trial);
    CHECK(area < 21 * world.size.x * world.size.y);
    CHECK(finite);
  }
}

}  // namespace
}  // namespace backlit::drift
