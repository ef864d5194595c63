// The waves' springs, shapes and tracing.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <map>

#include "core/random.hpp"
#include "core/wide_math.hpp"
#include "scenes/waves/motion.hpp"
#include "scenes/waves/simulation.hpp"
#include "scenes/waves/tracer.hpp"
#include "support.hpp"

namespace backlit::waves {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Lines = Playback<Options, Simulation>;

constexpr float kStep = 1.F / 60;
constexpr vec2 kScreen{1280, 720};

Lines linesOf(Form form, uint64_t seed = 1, vec2 size = kScreen) {
  Options options;
  options.form.set(form);
  return {kAbout, options, {.size = size, .seed = seed}};
}

Sheet sheetOf(const Lines& lines, double time) {
  Sheet sheet;
  lines.simulation().lay(time, 1, sheet);
  return sheet;
}

/// Seconds a cycle, from the times at which a point passes through rest.
double periodOf(Springs& springs, const Stiffness& stiffness, int row, int column) {
  std::vector<double> passes;
  for (int step = 0; step < 2400 && passes.size() < 9; ++step) {
    springs.step(stiffness, kStep);
    const float from = springs.offsets(row, column, 0)[0];
    const float to = springs.offsets(row, column, 1)[0];
    if (from * to < 0) {
      passes.push_back((step + double(from / (from - to))) * kStep);
    }
  }
  REQUIRE(passes.size() == 9);
  return (passes.back() - passes.front()) / 4;
}

TEST_CASE("the wide sine is the sine") {
  for (int index = -3000; index < 3000; ++index) {
    const float turns = float(index) * 0.00137F;
    REQUIRE_THAT(sineOfTurns(splat(turns))[0], WithinAbs(std::sin(kTau * turns), 0.0011));
  }
}

TEST_CASE("a plucked line rings at twice its length over its wave speed") {
  constexpr int kPoints = 48;
  const float speed = GENERATE(20.F, 33.F);
  Springs springs;
  springs.resize(3, kPoints);
  for (int column = 0; column < kPoints; column += kLanes) {
    springs.push(1, column, 1 - abs((countingFrom(column + 1) * 2 / (kPoints + 1)) - 1));
  }
  const Stiffness string{.speed = speed, .pitch = 0, .damping = 0, .woven = false};
  CHECK_THAT(periodOf(springs, string, 1, 24), WithinRel(2.0 * (kPoints + 1) / speed, 0.003));
  CHECK(springs.offsets(0, 24, 1)[0] == 0);
}

TEST_CASE("each mode of a sprung, damped line or skin has the period that theory gives") {
  constexpr ivec2 kPoints{48, 31};
  const int mode = GENERATE(1, 3);
  const Stiffness stiffness{
      .speed = 25, .pitch = 4, .damping = 0.3F, .woven = GENERATE(false, true)};
  const vec2 radiansPerPoint = kPi * vec2(mode, 1) / vec2(kPoints + 1);
  Springs springs;
  springs.resize(kPoints.y, kPoints.x);
  for (int row = 0; row < kPoints.y; ++row) {
    for (int column = 0; column < kPoints.x; column += kLanes) {
      springs.push(row, column,
                   sineOfTurns(countingFrom(column + 1) * radiansPerPoint.x / kTau) *
                       std::sin(float(row + 1) * radiansPerPoint.y));
    }
  }
  const float wavenumber = stiffness.woven ? glm::length(radiansPerPoint) : radiansPerPoint.x;
  const double radiansPerSecond = std::sqrt(std::pow(25 * wavenumber, 2) + 16 - (0.3 * 0.3 / 4));
  CHECK_THAT(periodOf(springs, stiffness, 15, 24), WithinRel(kTau / radiansPerSecond, 0.005));
}

TEST_CASE("the pointer parts the lines, and they come back to rest") {
  Lines lines = linesOf(Form::Ribbon);
  Lines untouched = lines;
  const Layout& layout = lines.simulation().shape().layout();
  const int column = layout.columns / 2;
  const Samples middle = sheetOf(lines, 3).at(layout.rows / 2, column);
  const vec2 pointer{middle.x[column % kLanes], middle.level[column % kLanes]};
  lines.input().point(0, Input::Event::Move, layout.toBox(pointer));
  lines.advance(3);
  const Sheet rest = sheetOf(untouched, 3);
  const Sheet parted = sheetOf(lines, 3);
  int pushed = 0;
  for (int row = 0; row < layout.rows; ++row) {
    const float side = rest.level(row, column) - pointer.y;
    if (std::abs(side) > 25 && std::abs(side) < 60) {
      ++pushed;
      CHECK((parted.level(row, column) - rest.level(row, column)) * glm::sign(side) > 5);
    }
    CHECK_THAT(parted.level(row, 1), WithinAbs(rest.level(row, 1), 0.5));
  }
  CHECK(pushed > 5);

  lines.input().point(0, Input::Event::Leave, {});
  lines.advance(9);
  untouched.advance(12);
  CHECK(lines.simulation().springs().atRest());
  CHECK(lines.hash() == untouched.hash());
}

TEST_CASE("any options, in any box and under a frantic pointer, give lines near the box") {
  Random random(5);
  for (int trial = 0; trial < 24; ++trial) {
    const auto side = [&] { return std::exp(random.uniform(0, 8.5F)); };
    const World world{.size = {side(), side()}, .seed = random.bits()};
    Options options;
    options.form.set(Form(trial % 3));
    options.lines.set(2 + random.below(20));
    options.amplitude.set(float(random.below(3)));
    options.angle.set(random.uniform(-180, 180));
    options.tension.set(float(random.below(2)));
    Lines lines(kAbout, options, world);
    for (int step = 0; step < 40; ++step) {
      lines.input().point(step % 3, Input::Event::Press, world.size * (0.5F + random.inDisc()));
      lines.advance(kStep);
    }
    const Shape& shape = lines.simulation().shape();
    Tracer tracer;
    tracer.trace(shape, sheetOf(lines, 1), 1);
    for (const Strokes* strokes : {&tracer.lines(), &tracer.haze()}) {
      CHECK(std::ranges::all_of(strokes->knots(), [&](const Knot& knot) {
        return glm::distance(knot.place, world.size / 2.F) < 4 * shape.layout().unit &&
               std::isfinite(knot.direction.x + knot.tone + knot.strength + knot.room);
      }));
    }
  }
}

TEST_CASE("a ribbon's ends are out of the box") {
  const vec2 size = GENERATE(kScreen, vec2(390, 844), vec2(1920, 80), vec2(80, 900));
  for (uint64_t seed = 0; seed < 6; ++seed) {
    const Sheet sheet = sheetOf(linesOf(Form::Ribbon, seed, size), 40.0 * double(seed));
    for (size_t row = 0; row < sheet.samples.size() * kLanes / sheet.columns; ++row) {
      REQUIRE(sheet.at(int(row), 0).x[0] < -size.x / 2);
      REQUIRE(sheet.at(int(row), sheet.columns - 1).x[kLanes - 1] > size.x / 2);
    }
  }
}

TEST_CASE("a point of a ridge is drawn just when it is above every nearer ridge") {
  const Lines lines = linesOf(Form::Ridges, GENERATE(1, 2));
  const Layout& layout = lines.simulation().shape().layout();
  const Sheet sheet = sheetOf(lines, 7);
  Tracer tracer;
  tracer.trace(lines.simulation().shape(), sheet, 1);
  std::map<std::pair<float, float>, int> drawn;
  for (const Knot& knot : tracer.lines().knots()) {
    ++drawn[{knot.place.x, knot.place.y}];
  }
  int hidden = 0;
  int wrong = 0;
  for (int row = 0; row < layout.rows; ++row) {
    for (int column = 0; column < layout.columns; ++column) {
      bool seen = true;
      for (int nearer = 0; nearer < row; ++nearer) {
        seen &= sheet.level(row, column) < sheet.level(nearer, column) + kOverlap;
      }
      const vec2 place =
          layout.toBox({sheet.at(row, column).x[column % kLanes], sheet.level(row, column)});
      if (place == glm::clamp(place, vec2(0), kScreen)) {
        hidden += int(!seen);
        wrong += int(seen != drawn.contains({place.x, place.y}));
      }
    }
  }
  CHECK(hidden > 500);
  CHECK(wrong == 0);
}

TEST_CASE("a bowl's contours are unbroken circles, at the radii of their heights") {
  const Lines lines = linesOf(Form::Contours);
  const Shape& shape = lines.simulation().shape();
  const Layout& layout = shape.layout();
  constexpr float kCurvature = 0.002F;
  constexpr float kFloor = 3;
  Sheet sheet = sheetOf(lines, 0);
  for (int row = 0; row < layout.rows; ++row) {
    for (int column = 0; column < layout.columns; column += kLanes) {
      Samples& samples = sheet.at(row, column);
      const float y = layout.yOf(row);
      samples.level = kFloor + (kCurvature * ((samples.x * samples.x) + (y * y)));
    }
  }
  Tracer tracer;
  tracer.trace(shape, sheet, 1);

  const float interval = shape.relief() / float(layout.lines);
  const auto radiusOf = [&](int line) {
    return std::sqrt(((float(line) * interval) - kFloor) / kCurvature);
  };
  std::map<int, float> lengths;
  const std::vector<Knot>& knots = tracer.lines().knots();
  for (size_t index = 0; index < knots.size(); index += 2) {
    const vec2 spoke = knots[index].place - (kScreen / 2.F);
    const int line = int(std::round((kFloor + (kCurvature * glm::dot(spoke, spoke))) / interval));
    REQUIRE_THAT(glm::length(spoke), WithinAbs(radiusOf(line), 0.05));
    REQUIRE_THAT(glm::dot(glm::normalize(spoke), knots[index].direction), WithinAbs(0, 0.01));
    lengths[line] += glm::distance(knots[index].place, knots[index + 1].place);
  }
  for (int line = 1; radiusOf(line) < kScreen.y / 2; ++line) {
    CHECK_THAT(lengths[line], WithinRel(kTau * radiusOf(line), 0.004F));
  }
}

TEST_CASE("each form needs few frames, in its first minutes and after 30 days") {
  const Form form = GENERATE(Form::Ribbon, Form::Ridges, Form::Contours);
  const double start = GENERATE(0.0, 30 * 86'400.0);
  CAPTURE(form, start);
  constexpr int kTrials = 12;
  float mean = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Lines lines = linesOf(form, trial);
    const double time = start + (17 * trial);
    const float pace = 10 * framesBetween(lines.simulation().shape().layout(), sheetOf(lines, time),
                                          sheetOf(lines, time + 0.1));
    CHECK(pace > 3);
    CHECK(pace < 20);
    mean += pace / kTrials;
  }
  CHECK(mean < 12);
}

}  // namespace
}  // namespace backlit::waves
