// The cyberscape's geometry, simulation and sketch.
#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "brute_force.hpp"
#include "scenes/cyberscape/sketch.hpp"
#include "support.hpp"

namespace backlit::cyberscape {
namespace {

using Field = Playback<Options, Simulation>;

constexpr double kStep = 1.0 / 60;
constexpr vec2 kScreen{1280, 720};
constexpr vec2 kStrip{1920, 80};

Options optionsOf(std::optional<int> motes, std::optional<int> solids) {
  Options options;
  options.count.set(motes);
  options.shapes.set(solids);
  return options;
}

Field fieldOf(const Options& options, vec2 size = kScreen, uint64_t seed = 1) {
  return {kAbout, options, {.size = size, .seed = seed}};
}

/// One step, in which the pointer sometimes jumps, clicks or leaves.
void stir(Field& field, Random& random) {
  if (random.chance(0.03F)) {
    const vec2 place = field.world().size * vec2{random.uniform(), random.uniform()};
    field.input().point(0, Input::Event(random.below(3)), place);
  }
  field.advance(kStep);
}

TEST_CASE("each solid has the right corners, edges and faces") {
  struct Facts {
    Kind kind;
    size_t corners, edges, faces;
    float edgeLength;  ///< In a unit sphere. Zero where it is not regular.
  };
  const Facts facts = GENERATE(
      Facts{kTetrahedron, 4, 6, 4, std::sqrt(8.F / 3)}, Facts{kCube, 8, 12, 6, 2 / std::sqrt(3.F)},
      Facts{kOctahedron, 6, 12, 8, std::sqrt(2.F)},
      Facts{kDodecahedron, 20, 30, 12, (std::sqrt(5.F) - 1) / std::sqrt(3.F)},
      Facts{kPyramid, 5, 8, 5, 0});
  const Polyhedron solid = makePolyhedron(facts.kind);
  CHECK(solid.corners.size() == facts.corners);
  CHECK(solid.edges.size() == facts.edges);
  CHECK(solid.faces.size() == facts.faces);
  CHECK(solid.corners.size() + solid.faces.size() == solid.edges.size() + 2);
  std::set<std::pair<int, int>> distinct;
  for (const Polyhedron::Edge& edge : solid.edges) {
    distinct.emplace(edge.from, edge.to);
    const vec3 along = solid.corners[edge.to] - solid.corners[edge.from];
    if (facts.edgeLength > 0) {
      CHECK(std::abs(glm::length(along) - facts.edgeLength) < 1e-5F);
    }
    for (const int face : edge.faces) {
      CHECK(std::abs(glm::dot(along, solid.faces[face].normal)) < 1e-5F);
      CHECK(glm::dot(solid.faces[face].middle, solid.faces[face].normal) > 0);
    }
  }
  CHECK(distinct.size() == facts.edges);
}

TEST_CASE("collisions equal brute force at every step") {
  Options options = optionsOf(0, kMaxSolids);
  options.shapeSize.set(GENERATE(20.F, 160.F));
  Field field = fieldOf(options, {1600, 500});
  Random random(5);
  std::set<std::pair<int, int>> before;
  int begun = 0;
  for (int step = 0; step < 900; ++step) {
    stir(field, random);
    const auto solids = field.simulation().solids().all();
    std::set<std::pair<int, int>> found, touching;
    for (int first = 0; first < kMaxSolids; ++first) {
      for (int second = 0; second < first; ++second) {
        const Solid& one = solids[first];
        const Solid& other = solids[second];
        if (((one.touching >> second) & (other.touching >> first) & 1) != 0) {
          found.emplace(first, second);
        }
        if (one.isAlive() && other.isAlive() &&
            glm::distance(one.position, other.position) < one.reach() + other.reach()) {
          touching.emplace(first, second);
          begun += int(!before.contains({first, second}));
        }
      }
    }
    REQUIRE(found == touching);
    before = touching;
  }
  CHECK(begun > 5);
  CHECK(testing::detailsOf(field.simulation())["collisions"] == begun);
}

TEST_CASE("a bounce conserves momentum and energy, and parts the solids") {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    std::array<Solid, 2> two;
    for (Solid& solid : two) {
      solid = {.position = random.inBall() * 30.F,
               .velocity = random.inBall(),
               .radius = random.uniform(4, 60)};
    }
    const auto totals = [&] {
      vec4 sum{};
      for (const Solid& solid : two) {
        sum += solid.mass() * vec4(solid.velocity, glm::dot(solid.velocity, solid.velocity));
      }
      return sum / (two[0].mass() + two[1].mass());
    };
    const vec4 before = totals();
    bounce(two[0], two[1]);
    CHECK(glm::distance(totals(), before) < 1e-5F);
    CHECK(glm::dot(two[1].velocity - two[0].velocity, two[1].position - two[0].position) > -1e-4F);
  }
}

TEST_CASE("a hard hit bursts two solids into sparks, and they come back") {
  Solids solids(3);
  Bursts bursts;
  solids.configure({.size = kScreen, .count = 2, .radius = 30});
  const auto run = [&](int steps) {
    for (int step = 0; step < steps; ++step) {
      solids.step(0, bursts);
    }
  };
  run(120);
  const auto two = solids.all();
  const vec3 meeting = (two[1].position - two[0].position) / 50.F;
  solids.accelerate(0, two[1].velocity - two[0].velocity + meeting);
  run(70);
  CHECK((two[0].shattered && two[1].shattered));
  CHECK(std::ranges::count_if(bursts.all(), &Burst::isLive) == 2);
  run(240);
  CHECK((two[0].isAlive() && two[1].isAlive()));
}

TEST_CASE("threads equal brute force at every step, through wraps, sheddings and clicks") {
  const int count = GENERATE(0, 1, 7, 90);
  Options options = optionsOf(count, 12);
  options.attraction.set(4);
  Field field = fieldOf(options, {400, 120}, count);
  Random random(count);
  for (int step = 0; step < 500; ++step) {
    const Motes& motes = field.simulation().motes();
    REQUIRE(testing::sorted(motes.links()) ==
            testing::pairsWithin(motes.positions(), motes.linkDistance()));
    stir(field, random);
  }
}

#if __has_feature(address_sanitizer)
// NOLINTNEXTLINE(*-identifier*): the sanitizer's own, for which GCC ships no header.
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                                         void (*)(const volatile void*));

/// How many allocations there have been since the first call.
int allocations() {
  static int count = 0;
  [[maybe_unused]] static const int hooked = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void* /*memory*/, size_t /*size*/) { ++count; },
      [](const volatile void* /*memory*/) {});
  return count;
}

TEST_CASE("nothing is allocated after set-up") {
  const int atFirst = allocations();
  Field field = fieldOf({}, GENERATE(kScreen, kStrip));
  Sketch sketch;
  Random random(7);
  const int before = allocations();
  for (int step = 0; step < 1800; ++step) {
    stir(field, random);
    if (step % 5 == 0) {
      sketch.draw(field.simulation(), 0.5F, false);
    }
  }
  const int after = allocations();
  CHECK(before > atFirst);
  CHECK(after == before);
}
#endif

TEST_CASE("after an hour, half of it under a resting pointer, the motes are evenly spread") {
  constexpr int kCount = 120;
  constexpr double kOneInAThousand = 20.5;
  Options options = optionsOf(kCount, 3);
  options.linkDistance.set(0);
  Field field = fieldOf(options);
  field.advance(1800);
  field.input().point(0, Input::Event::Move, {200, 200});
  field.advance(1800);

  // Pearson's statistic over six slabs along each axis, and Clark and Evans's nearest neighbours.
  const Points& places = field.simulation().motes().positions();
  const vec3 corner(-Motes::kMargin, -Motes::kMargin, -kDepth);
  const vec3 extent = vec3(kScreen, 0) - (2.F * corner);
  for (const int axis : {0, 1, 2}) {
    std::array<int, 6> slabs{};
    for (int mote = 0; mote < kCount; ++mote) {
      ++slabs.at(std::clamp(int(((places[mote] - corner) / extent)[axis] * 6), 0, 5));
    }
    double statistic = 0;
    for (const int slab : slabs) {
      statistic += std::pow(slab - (kCount / 6.0), 2) / (kCount / 6.0);
    }
    CHECK(statistic < kOneInAThousand);
  }
  float meanNearest = 0;
  for (int mote = 0; mote < kCount; ++mote) {
    float nearest = extent.x;
    for (int other = 1; other < kCount; ++other) {
      nearest = std::min(nearest, glm::distance(places[mote], places[(mote + other) % kCount]));
    }
    meanNearest += nearest / kCount;
  }
  CHECK(meanNearest > 0.9F * 0.554F * std::cbrt(extent.x * extent.y * extent.z / kCount));
}

TEST_CASE("motes arrive gradually over the first five seconds") {
  Field field = fieldOf({});
  const auto shareInView = [&] {
    const Motes& motes = field.simulation().motes();
    const auto arrivals = motes.arrivals().first(motes.count());
    return double(std::ranges::count_if(arrivals, [](float arrival) { return arrival > 0; })) /
           motes.count();
  };
  CHECK(shareInView() < 0.3);
  field.advance(2);
  CHECK(std::abs(shareInView() - 0.6) < 0.1);
  field.advance(3);
  CHECK(shareInView() == 1);
}

TEST_CASE("the pointer draws motes in and lights them, and a negative attraction clears them") {
  constexpr vec2 kPlace{600, 300};
  const auto litMotesNear = [&](float attraction) {
    Options options = optionsOf(1000, 0);
    options.attraction.set(attraction);
    Field field = fieldOf(options);
    field.input().point(0, Input::Event::Move, kPlace);
    field.advance(3);
    const Motes& motes = field.simulation().motes();
    int count = 0;
    for (int mote = 0; mote < motes.count(); ++mote) {
      count += int(glm::distance(vec2(motes.positions()[mote]), kPlace) < 130 &&
                   motes.lights()[mote] > 0.4F);
    }
    return count;
  };
  const int undisturbed = litMotesNear(0);
  CHECK(litMotesNear(1) > 1.3 * undisturbed);
  CHECK(litMotesNear(-1) < 0.7 * undisturbed);
}

TEST_CASE("a click's marks start under it, spread for about a second, and the solids spin") {
  const vec2 place = GENERATE(vec2(3, 5), vec2(1700, 41));
  Field field = fieldOf(optionsOf(0, 0), kStrip);
  Sketch sketch;
  const auto spread = [&] {
    sketch.draw(field.simulation(), 1, false);
    float furthest = -1;
    for (const Stroke& stroke : sketch.strokes) {
      furthest = std::max(furthest, glm::distance(stroke.to, place));
    }
    return furthest;
  };
  field.input().point(3, Input::Event::Press, place);
  field.advance(kStep);
  CHECK(spread() == 0);
  field.advance(0.8);
  CHECK(spread() > 100);
  field.advance(0.5);
  CHECK(spread() == -1);

  field.configure(optionsOf(0, 1), field.world());
  const Solid& solid = field.simulation().solids().all()[0];
  const float calm = glm::length(solid.turning());
  field.input().point(3, Input::Event::Press, place);
  field.advance(kStep);
  CHECK(glm::length(solid.turning()) > 4 * calm);
}

TEST_CASE("glitches come every 5 to 20 seconds and last 100 to 400 ms") {
  Glitches glitches(GENERATE(1, 2, 3));
  int began = 0;
  int seen = 0;
  for (int step = 1; step < 60 * 1000; ++step) {
    const bool wasOn = glitches.isOn();
    glitches.step(true);
    const int steps = step - began;
    if (glitches.isOn() && !wasOn) {
      CHECK((steps >= 5 * 60 && steps <= 20 * 60));
      began = step;
      ++seen;
    } else if (wasOn && !glitches.isOn()) {
      CHECK((steps >= 6 && steps <= 24));
    }
  }
  CHECK(seen >= 50);
  CHECK(glitches.count() == seen);
}

TEST_CASE("the default counts follow the box") {
  const auto detailsIn = [](vec2 size) {
    return testing::detailsOf(fieldOf({}, size).simulation());
  };
  CHECK(detailsIn({1920, 1080})["particles"] > 4 * detailsIn({390, 844})["particles"]);
  CHECK(detailsIn(kStrip)["shapes"] == 6);
  CHECK(detailsIn({390, 844})["shapes"] == 5);
}

TEST_CASE("a resize keeps each mote's and each solid's place in the box") {
  Field field = fieldOf(optionsOf(50, 2));
  const auto shares = [&] {
    const Motes& motes = field.simulation().motes();
    const auto first =
        std::ranges::find(motes.traits(), 0, &Traits::number) - motes.traits().begin();
    const vec2 size = field.world().size;
    return vec4(
        (vec2(motes.positions()[int(first)]) + Motes::kMargin) / (size + (2 * Motes::kMargin)),
        vec2(field.simulation().solids().all()[0].position) / size);
  };
  field.advance(2);
  const vec4 before = shares();
  field.configure(optionsOf(20, 4), {.size = {400, 900}, .seed = 1});
  CHECK(glm::distance(shares(), before) < 1e-5F);
}

TEST_CASE("extreme options and boxes, changed live, stay finite and keep threads in bounds") {
  Random random(11);
  const auto either = [&](auto low, auto high) { return random.chance(0.5F) ? low : high; };
  Field field = fieldOf({});
  Sketch sketch;
  for (int round = 0; round < 24; ++round) {
    Options options = optionsOf(either(1, 700), either(1, kMaxSolids));
    options.linkDistance.set(either(0.F, 400.F));
    options.shapeSize.set(either(4.F, 160.F));
    options.attraction.set(either(-4.F, 4.F));
    field.configure(options, {.size = vec2{either(1, 3840), either(1, 2160)}, .seed = 1});
    for (int step = 0; step < 40; ++step) {
      stir(field, random);
    }
    const Motes& motes = field.simulation().motes();
    sketch.draw(field.simulation(), 0.3F, false);
    float sum = 0;
    for (int mote = 0; mote < motes.count(); ++mote) {
      sum += glm::length(motes.positions()[mote]);
    }
    for (const Stroke& stroke : sketch.strokes) {
      sum += glm::distance(stroke.from, stroke.to) + stroke.start.alpha + stroke.end.hue;
    }
    CHECK(std::isfinite(sum));
    CHECK(int(motes.links().size()) <= 24 * motes.count());
  }
}

TEST_CASE("the cyberscape has one state at any thread count", "[threads]") {
  const auto hashWith = [](int count) {
    const testing::Threads threads(count);
    Field field = fieldOf(optionsOf(9000, kAuto));
    field.input().point(0, Input::Event::Press, {500, 300});
    field.advance(0.5);
    return field.hash();
  };
  const uint32_t alone = hashWith(1);
  CHECK(hashWith(2) == alone);
  CHECK(hashWith(4) == alone);
}

}  // namespace
}  // namespace backlit::cyberscape
