// The liquid heart's shape, neighbour search, solver and field.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "scenes/liquid-heart/field.hpp"
#include "scenes/liquid-heart/heart.hpp"
#include "scenes/liquid-heart/shell.hpp"
#include "scenes/liquid-heart/simulation.hpp"
#include "support.hpp"

namespace backlit::liquid_heart {
namespace {

using Heart = Playback<Options, Simulation>;
constexpr World kWorld{.size = {800, 600}, .seed = 1};

double taubin(glm::dvec3 point) {
  const auto [x, y, z] = std::tuple(point.x, point.y, point.z);
  return std::pow((x * x) + (9 * z * z / 4) + (y * y) - 1, 3) - (x * x * y * y * y) -
         (9 * z * z * y * y * y / 80);
}

/// The heights of a regular lattice of points inside the heart, from the lowest up.
constexpr double kLatticeStep = 0.02;
const std::vector<double>& latticeHeights() {
  static const std::vector<double> heights = [] {
    std::vector<double> inside;
    const auto at = [](int index) { return (index + 0.5) * kLatticeStep; };
    for (int y = -55; y < 65; ++y) {
      for (int column = 0; column < 60 * 36; ++column) {
        if (taubin({at(column % 60), at(y), at(column / 60)}) < 0) {
          inside.push_back(at(y));
        }
      }
    }
    return inside;
  }();
  return heights;
}

/// The share of the heart that a level liquid with the same centre of mass would fill.
double shareFilled(const Heart& heart) {
  const Liquid& liquid = heart.simulation().liquid();
  double meanHeight = 0;
  for (int particle = 0; particle < liquid.count(); ++particle) {
    meanHeight += liquid.positions()[particle].y / double(liquid.count());
  }
  double excess = 0;
  const auto& heights = latticeHeights();
  const auto top = std::ranges::find_if(
      heights, [&](double height) { return (excess += height - meanHeight) > 0; });
  return double(top - heights.begin()) / double(heights.size());
}

/// Particles that are beyond the surface, or whose position or velocity is not a number.
int strays(const Heart& heart) {
  const Liquid& liquid = heart.simulation().liquid();
  int count = 0;
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const bool isSound = taubin(liquid.positions()[particle]) < 1e-6 &&
                         std::isfinite(glm::length(liquid.velocities()[particle]));
    count += int(!isSound);
  }
  return count;
}

float meanSpeed(const Heart& heart) {
  const Liquid& liquid = heart.simulation().liquid();
  float sum = 0;
  for (int particle = 0; particle < liquid.count(); ++particle) {
    sum += glm::length(liquid.velocities()[particle]);
  }
  return sum / float(liquid.count());
}

/// The height of the highest particle on one side: -1 for the left and 1 for the right.
float topOn(const Heart& heart, float side) {
  const Liquid& liquid = heart.simulation().liquid();
  float top = -1;
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const vec3 position = liquid.positions()[particle];
    top = position.x * side > 0.5F ? std::max(top, position.y) : top;
  }
  return top;
}

Options calm(int count) {
  Options options;
  options.count.set(count);
  options.beat.set(0);
  options.sway.set(0);
  options.viscosity.set(0.7F);
  return options;
}

/// Up to three pointers that jump about, click and leave, for a tenth of a second.
void thrash(Heart& heart, Random& random) {
  for (int move = 0; move < 3; ++move) {
    const float x = random.uniform(-100, 900);
    const vec2 position(x, random.uniform(-100, 700));
    const int slot = random.below(3);
    heart.input().point(slot, Input::Event(random.below(3)), position);
    heart.advance(1.0 / 30);
  }
}

TEST_CASE("the surface agrees with Taubin's equation") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const glm::dvec3 ray = random.onSphere();
    double reach = 0;
    for (int halving = 0; halving < 40; ++halving) {
      const double further = reach + std::ldexp(1.0, -halving);
      reach = taubin(ray * further) < 0 ? further : reach;
    }
    const vec3 point = ray * reach;
    REQUIRE(any(isInside(splat(point * 0.995F))));
    REQUIRE_FALSE(any(isInside(splat(point * 1.005F))));
    REQUIRE(glm::clamp(point, kHeartBounds.low, kHeartBounds.high) == point);

    const Wall wall = wallNear(splat(point));
    REQUIRE(std::abs(wall.depth[0]) < 1e-3F);
    // Away from the cusps, a step along the surface stays on it, and one inward is that deep.
    if (std::abs(point.x) > 0.2F) {
      const vec3 normal(wall.normal.x[0], wall.normal.y[0], wall.normal.z[0]);
      const vec3 along = point + (0.01F * glm::cross(normal, random.onSphere()));
      REQUIRE(taubin(along - (0.001F * normal)) < 0);
      REQUIRE(taubin(along + (0.001F * normal)) > 0);
      REQUIRE(std::abs(wallNear(splat(point - (0.02F * normal))).depth[0] - 0.02F) < 0.002F);
    }
  }
  const double volume = 4 * double(latticeHeights().size()) * std::pow(kLatticeStep, 3);
  CHECK(std::abs((volume / kHeartVolume) - 1) < 0.003);
}

TEST_CASE("the wall is a number on the axis, where the equation's cube root is singular") {
  const Wall wall = wallNear({.x = splat(0), .y = Float4{-1, 0, 0.5F, 1}, .z = splat(0)});
  CHECK(std::isfinite(sum(wall.depth + dot(wall.normal, wall.normal))));
  CHECK(wall.normal.y[0] < -0.99F);
  CHECK(wall.normal.y[3] > 0.99F);
}

TEST_CASE("neighbour lists equal brute force, to within the search's rounding") {
  const int count = GENERATE(1, 2, 7, 601);
  const float reach = GENERATE(0.08F, 0.22F);
  Random random(count);
  Points points;
  points.resize(count);
  for (int point = 0; point < count; ++point) {
    // Some are beyond the bounds.
    points.set(point, random.inBall() * reach * 3.3F);
  }
  Neighbors neighbors;
  neighbors.sort(points, kHeartBounds, reach);
  for (int first = 0; first < count; first += kLanes) {
    neighbors.note(first, points.view().load(first) * splat(1 / reach));
  }
  int wrong = 0;
  for (int point = 0; point < count; ++point) {
    const NeighborLists& lists = neighbors.search(point / kLanes * kLanes);
    const auto& list = lists.lanes[point % kLanes];
    const std::multiset<int> found(list.begin(), list.begin() + lists.length);
    for (int other = 0; other < count; ++other) {
      const float distance = glm::distance(points[point], points[other]) / reach;
      const size_t times = found.count(other);
      wrong += int((distance < 0.97F && times == 0) || (distance > 1.03F && times > 0) ||
                   (other != point && times > 1));
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("ten minutes of violent input leave the liquid inside, finite and of the same volume") {
  Options options = calm(200);
  Heart heart(kAbout, options, kWorld);
  heart.advance(10);
  const double before = shareFilled(heart);

  Options wild = options;
  wild.beat.set(2);
  wild.sway.set(60);
  wild.viscosity.set(0);
  heart.configure(wild, kWorld);
  Random random(7);
  for (int tenth = 0; tenth < 6000; ++tenth) {
    thrash(heart, random);
    if (tenth % 10 == 0) {
      REQUIRE(strays(heart) == 0);
    }
  }
  CHECK(meanSpeed(heart) > 0.5F);

  heart.configure(options, kWorld);
  for (int slot = 0; slot < 3; ++slot) {
    heart.input().point(slot, Input::Event::Leave, {});
  }
  heart.advance(10);
  CHECK(testing::detailsOf(heart.simulation()) ==
        std::map<std::string, double>{{"outside", 0}, {"particles", 200}});
  CHECK(std::abs((shareFilled(heart) / before) - 1) < 0.1);
}

TEST_CASE("left alone it settles level, at the level asked for") {
  const auto [count, fill, gravity] =
      GENERATE(std::tuple(200, 0.5F, 1.F), std::tuple(600, 0.3F, 2.F), std::tuple(1200, 0.8F, 1.F));
  Options options = calm(count);
  options.fill.set(fill);
  options.gravity.set(gravity);
  Heart heart(kAbout, options, kWorld);
  heart.advance(12);
  CHECK(meanSpeed(heart) < 0.04F);
  CHECK(std::abs((shareFilled(heart) / fill) - 1) < 0.06);
  CHECK(std::abs(topOn(heart, -1) - topOn(heart, 1)) < heart.simulation().spacing() / 2);
}

TEST_CASE("a settled liquid") {
  static const Heart settled = [] {
    Heart heart(kAbout, calm(600), kWorld);
    heart.advance(9);
    return heart;
  }();
  Heart heart = settled;
  Options options = heart.options();

  SECTION("keeps its level when the count changes") {
    const int count = GENERATE(200, 2000);
    options.count.set(count);
    heart.configure(options, kWorld);
    CHECK(heart.simulation().liquid().count() == count);
    heart.advance(1.5);
    CHECK(std::abs((shareFilled(heart) / options.fill) - 1) < 0.06);
  }
  SECTION("follows a change of fill") {
    options.fill.set(0.35F);
    heart.configure(options, kWorld);
    heart.advance(4);
    CHECK(std::abs((shareFilled(heart) / 0.35) - 1) < 0.06);
  }
  SECTION("is kept moving by the beat alone") {
    options.beat.set(1);
    heart.configure(options, kWorld);
    heart.advance((2 * kBeatSeconds) + 0.2);
    CHECK(meanSpeed(heart) > 2 * meanSpeed(settled));
  }
  SECTION("runs to the side that the pointer tips it to") {
    heart.input().point(0, Input::Event::Move, {800, 300});
    heart.advance(4);
    CHECK(topOn(heart, 1) > topOn(heart, -1) + 0.3F);
  }
  SECTION("follows a stroke of the pointer") {
    Heart hovered = heart;
    hovered.input().point(0, Input::Event::Move, {400, 380});
    heart.input().point(0, Input::Event::Move, {400, 400});
    heart.input().point(0, Input::Event::Move, {400, 380});
    heart.advance(0.02);
    hovered.advance(0.02);
    float rise = 0;
    for (int particle = 0; particle < options.count; ++particle) {
      rise += heart.simulation().liquid().velocities()[particle].y -
              hovered.simulation().liquid().velocities()[particle].y;
    }
    CHECK(rise > 2);
  }
  SECTION("splashes on the side of a click") {
    heart.input().point(0, Input::Event::Press, {550, 300});
    heart.input().point(0, Input::Event::Leave, {});
    heart.advance(0.25);
    CHECK(topOn(heart, 1) > topOn(settled, 1) + 0.25F);
    CHECK(topOn(heart, 1) > topOn(heart, -1) + 0.2F);
  }
  SECTION("is one even body in the field, right up to the wall") {
    Field field;
    field.build(heart.simulation().liquid(), heart.simulation().spacing(), 1, 0);
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
      const vec3 point = random.inBall() * 1.4F;
      if (taubin(point) < 0 && (point.y < 0.2F || point.y > 1)) {
        REQUIRE(std::abs(field.fullnessNear(point) - (point.y < 0.2F ? 1.F : 0.F)) < 0.4F);
      }
    }
  }
}

TEST_CASE("any live change of options or size leaves it whole") {
  Options options = calm(300);
  Heart heart(kAbout, options, kWorld);
  Random random(3);
  Field field;
  for (int change = 0; change < 40; ++change) {
    forEachOption(options, [&]<class Option>(Option& option) {
      if constexpr (requires { option.spec.max; }) {
        option.set(random.chance(0.5F) ? option.spec.min : option.spec.max);
      }
    });
    options.count.set(200 + random.below(500));
    const vec2 size = random.chance(0.3F) ? vec2(1) : vec2(3840, 1 + random.below(2160));
    heart.configure(options, {.size = size, .seed = 1, .masked = random.chance(0.2F)});
    thrash(heart, random);
    thrash(heart, random);
    REQUIRE(strays(heart) == 0);
    field.build(heart.simulation().liquid(), heart.simulation().spacing(), 1, 1.F / 120);
  }
}

TEST_CASE("a pane is shaded cheaply only where no part of it shows the waves") {
  constexpr float kSurface = 0.42F;
  const int rings = GENERATE(12, 26);
  Heart heart(kAbout, calm(2000), kWorld);
  heart.advance(4);
  Random random(rings);
  thrash(heart, random);
  const Simulation& simulation = heart.simulation();
  Field field;
  field.build(simulation.liquid(), simulation.spacing(), simulation.swelling(), 0);
  Shell shell;
  shell.fit(rings);
  const vec3 eye(2, 0.5F, 5.6F);
  shell.lookFrom(eye, &field);

  const auto corners = shell.corners();
  for (const vec3 corner : corners) {
    REQUIRE(taubin(corner * 0.9F) < 0);
    REQUIRE(taubin(corner * 1.05F) > 0);
  }
  const auto somewhereOn = [&](int pane) {
    const float along = random.uniform();
    const auto side = [&](int first) {
      return glm::mix(corners[first], corners[first + 1], along);
    };
    return vec3(glm::mix(side(pane), side(pane + rings + 1), random.uniform()));
  };
  for (const int pane : shell.panes(Sight::Wet)) {
    REQUIRE(field.fullnessNear(somewhereOn(pane)) > kSurface);
  }
  for (const int pane : shell.panes(Sight::Clear)) {
    vec3 place = somewhereOn(pane);
    for (const vec3 stride = glm::normalize(place - eye) * 0.02F; field.holds(place);
         place += stride) {
      REQUIRE(field.fullnessNear(place) < kSurface);
    }
  }
  int withClearance = 0;
  for (const int pane : shell.panes(Sight::Mixed)) {
    vec3 place = somewhereOn(pane);
    withClearance += int(glm::distance(place, eye) + 0.2F < shell.clearance(pane));
    for (const vec3 stride = glm::normalize(place - eye) * 0.02F;
         field.holds(place) && glm::distance(place, eye) < shell.clearance(pane); place += stride) {
      REQUIRE(field.fullnessNear(place) < kSurface);
    }
  }
  CHECK(withClearance > 0);
  CHECK(shell.panes(Sight::Wet).size() > shell.panes(Sight::Mixed).size());
  CHECK(!shell.panes(Sight::Clear).empty());
}

TEST_CASE("the liquid heart has one state at any thread count", "[threads]") {
  const auto hashWith = [](int count) {
    const testing::Threads threads(count);
    Heart heart(kAbout, calm(200), kWorld);
    heart.advance(3);
    heart.configure(calm(3001), kWorld);
    Random random(5);
    thrash(heart, random);
    thrash(heart, random);
    return heart.hash();
  };
  const uint32_t alone = hashWith(1);
  CHECK(hashWith(2) == alone);
  CHECK(hashWith(4) == alone);
}

}  // namespace
}  // namespace backlit::liquid_heart
