// Whole pieces: what seeds choose, what overrides and resizing keep, the limit, the sky, the light.
#include <algorithm>
#include <bit>
#include <fstream>
#include <map>
#include <ranges>

#include "core/playback.hpp"
#include "core/random.hpp"
#include "pieces.hpp"
#include "scenes/lattice/light_camera.hpp"
#include "scenes/lattice/view.hpp"
#include "support.hpp"

namespace backlit::lattice {
namespace {

using Percentages = std::map<int, double>;

class Tally {
 public:
  template <class Choice>
  void add(Choice choice) {
    ++counts_[int(choice)];
    ++total_;
  }

  /// Every count is within four standard deviations, and nothing else was ever chosen.
  void expect(const Percentages& table) const {
    CHECK(counts_.size() == table.size());
    for (const auto& [choice, percent] : table) {
      const double expected = total_ * percent / 100;
      CAPTURE(choice, percent, total_);
      CHECK(std::abs(counts_.at(choice) - expected) <= 4 * std::sqrt(expected));
    }
  }

  void expectInOrder(std::initializer_list<double> percentages) const {
    Percentages table;
    for (const double percent : percentages) {
      table.emplace(int(table.size()), percent);
    }
    expect(table);
  }

 private:
  std::map<int, int> counts_;
  int total_ = 0;
};

std::string featuresOf(const Simulation& simulation) {
  static std::string features;
  features.clear();
  simulation.report({.number = [](const char* /*name*/, double /*value*/) {},
                     .text = [](const char* /*name*/,
                                std::string_view value) { features.append(value).append("; "); }});
  return features;
}

/// Of all that a seed promises: each member's ends and thickness, the debris and the sky.
uint32_t hashOf(const Simulation& simulation) {
  Hash hash;
  const Piece& piece = simulation.piece();
  for (const Lattice* lattice : {piece.center.get(), piece.frame.get()}) {
    for (const ivec2 ends : lattice->members) {
      hash.add(vec3(lattice->nodes[ends.x]));
      hash.add(vec3(lattice->nodes[ends.y]));
      hash.add(int(lattice->nodes[ends.x].w));
    }
    hash.addAll(lattice->debris);
  }
  hash.addAll(piece.sky->pointsIn(piece.view));
  return uint32_t(hash.value() >> 32);
}

bool allFinite(const std::vector<vec4>& points) {
  return std::ranges::all_of(points, [](vec4 point) { return glm::length(point) < 1e8F; });
}

TEST_CASE("over 100,000 seeds, each choice comes up as often as its table says") {
  Tally dimension, framing, primitive, explosion, side, intact, exploded, centerless, forced;
  const Options options;
  for (int number = 0; number < 100'000; ++number) {
    const Composition piece = compose(options, seedFromText(std::to_string(number)));
    dimension.add(piece.dimension);
    primitive.add(piece.primitive);
    side.add(piece.side);
    if (piece.primitive == Primitive::None) {
      forced.add(piece.framing == Framing::Narrow && piece.explosion == Explosion::None);
      centerless.add(piece.celestials);
    } else {
      framing.add(piece.framing);
      explosion.add(piece.explosion);
      (piece.explosion == Explosion::None ? intact : exploded).add(piece.celestials);
    }
  }
  forced.expect({{1, 100}});
  dimension.expectInOrder({33.33, 33.33, 33.33});
  framing.expectInOrder({10, 50, 40});
  primitive.expectInOrder({10, 15, 15, 5, 5, 10, 10, 10, 10, 3, 3, 2, 2});
  explosion.expectInOrder({70, 4, 4, 4, 4, 4, 10});
  side.expectInOrder({25, 25, 25, 25});
  intact.expect({{0, 33},
                 {Nebula, 2},
                 {Constellation, 15},
                 {Eclipse, 10},
                 {Moon, 10},
                 {Planet, 10},
                 {MeteorShower, 10},
                 {Comet, 5},
                 {Orbit, 5}});
  exploded.expect({{0, 18},
                   {Nebula, 2},
                   {Rapture, 15},
                   {MeteorShower, 12},
                   {Constellation, 10},
                   {Quasar, 10},
                   {Nova, 10},
                   {UltraEclipse, 5},
                   {Quasar | Constellation, 5},
                   {Nova | Constellation, 5},
                   {MeteorShower | UltraEclipse, 2},
                   {MeteorShower | Quasar, 2},
                   {MeteorShower | Nova, 2},
                   {MeteorShower | Rapture, 2}});
  centerless.expect({{0, 8},
                     {Nebula, 2},
                     {Moon, 15},
                     {Eclipse, 10},
                     {MeteorShower, 10},
                     {Comet, 5},
                     {Planet, 5},
                     {Orbit, 5},
                     {Quasar, 5},
                     {Nova, 5},
                     {Rapture, 5},
                     {Constellation, 5},
                     {UltraEclipse, 3},
                     {Comet | Eclipse, 2},
                     {Comet | Moon, 2},
                     {Comet | Planet, 2},
                     {Comet | Orbit, 2},
                     {Comet | MeteorShower, 2},
                     {MeteorShower | Eclipse, 2},
                     {MeteorShower | Moon, 2},
                     {MeteorShower | Planet, 2},
                     {MeteorShower | Orbit, 1}});
}

TEST_CASE("a typical piece has about 18,000 members, and one in twenty over 53,000") {
  std::vector<int64_t> sizes;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    const Composition piece = compose({}, seed);
    int64_t& members = sizes.emplace_back();
    for (const auto& plans :
         {planCenter(piece, "auto", seed), planFrame(piece.framing, {}, seed)}) {
      for (const Plan& plan : plans) {
        members += countMembers(plan);
      }
    }
  }
  std::ranges::sort(sizes);
  CHECK(std::abs(sizes[1500] - 18'000) < 2500);
  CHECK(std::abs(sizes[2850] - 53'000) < 8000);
}

// People save seeds. If these three fail, the change is wrong: do not update their numbers.
TEST_CASE("a seed gives the piece that release 0.1.0 gave") {
  // Each line: a seed, then its features, members and `stats().hash`, in a box of 1280 by 720.
  std::ifstream file("tests/fixtures/lattice-seeds.tsv");
  int seeds = 0;
  for (std::string line; std::getline(file, line); ++seeds) {
    const auto fields =
        line | std::views::split('\t') | std::ranges::to<std::vector<std::string>>();
    CAPTURE(line);
    const World world{.size = {1280, 720}, .seed = seedFromText(fields.at(0))};
    Playback<Options, Simulation> playback(kAbout, {}, world);
    playback.seek(0);
    playback.advance(0);
    CHECK(featuresOf(playback.simulation()) == fields.at(1) + "; ");
    CHECK(testing::detailsOf(playback.simulation()).at("members") == std::stod(fields.at(2)));
    CHECK(playback.hash() == std::stoul(fields.at(3), nullptr, 16));
  }
  CHECK(seeds == 48);
}

TEST_CASE("a seed keeps its composition and its geometry") {
  const auto [seed, features, hash] = GENERATE(table<std::string, std::string, uint32_t>({
      {"1", "square; narrow; octahedron; pristine; constellation; ", 0x5334299e},
      {"2", "landscape; dominating; hexahedron; pristine; meteor-shower; ", 0x83f1aae5},
      {"4", "landscape; narrow; triangle; pierced; rapture; ", 0x9cb30338},
      {"5", "landscape; narrow; station; pierced; none; ", 0xf00ae25f},
      {"9", "square; narrow; dodecahedron; pristine; planet; ", 0x882cfb6c},
      {"10", "portrait; narrow; plane; pierced; quasar; ", 0x321a82b1},
      {"23", "portrait; narrow; none; pristine; meteor-shower; ", 0xdb0a7fa1},
      {"backlit", "landscape; dominating; dodecahedron; pristine; constellation; ", 0xae0a2218},
  }));
  const Simulation simulation = built({}, seedFromText(seed));
  CHECK(featuresOf(simulation) == features);
  CHECK(hashOf(simulation) == hash);
}

TEST_CASE("a seed keeps every center piece, explosion, celestial and side for the light") {
  Hash hash;
  for (int index = 0; index < kCelestialCount; ++index) {
    Options options;
    options.primitive.set(Primitive(index + 1));
    options.explosion.set(Explosion(index % 7));
    options.celestial.set(1U << index);
    hash.add(hashOf(built(options, index)));
    hash.add(compose(options, index).side);
  }
  CHECK(hash.value() == 0x4d2e9f78e119394d);
}

TEST_CASE("overriding one choice leaves the rest alone") {
  for (uint64_t seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const Composition seeded = compose({}, seed);
    const auto check = [&](auto option, auto field, auto value) {
      Options options;
      (options.*option).set(value);
      Composition expected = seeded;
      expected.*field = value;
      if (options.frame.isAuto() && expected.primitive == Primitive::None &&
          expected.framing == Framing::None) {
        expected.framing = Framing::Narrow;
      }
      REQUIRE(compose(options, seed) == expected);
    };
    check(&Options::primitive, &Composition::primitive, Primitive(random.below(13)));
    check(&Options::frame, &Composition::framing, Framing(random.below(3)));
    check(&Options::explosion, &Composition::explosion, Explosion(random.below(7)));
    check(&Options::light, &Composition::side, Side(random.below(4)));
    check(&Options::aspect, &Composition::dimension, Aspect(random.below(3)));
    check(&Options::celestial, &Composition::celestials, uint32_t(random.below(4096)));
  }
}

TEST_CASE("a change rebuilds only what it affects, and gives what a fresh start would") {
  Options options;
  World world{.size = {1280, 720}, .seed = seedFromText("9")};
  Simulation simulation = built(options, world.seed);
  const auto rebuilt = [&] {
    const Piece old = Simulation(simulation).piece();
    simulation.configure(options, world);
    CHECK(hashOf(simulation) == hashOf(built(options, world.seed, world.size)));
    const Piece& now = simulation.piece();
    return std::string(now.center == old.center ? "" : "center ") +
           (now.frame == old.frame ? "" : "frame ") + (now.sky == old.sky ? "" : "sky");
  };
  options.thickness.set(2);
  options.light.set(Side::North);
  CHECK(rebuilt().empty());
  world.size = {400, 900};
  CHECK(rebuilt() == "frame ");
  options.moat.set(0.9F);
  CHECK(rebuilt() == "frame ");
  options.stages.value = "TP";
  CHECK(rebuilt() == "center ");
  options.celestial.set(Moon);
  CHECK(rebuilt() == "sky");
  options.explosion.set(Explosion::Twin);
  CHECK(rebuilt() == "center frame ");
  options.primitive.set(Primitive::None);
  CHECK(rebuilt() == "center sky");
}

TEST_CASE("no seed, in any box, gives NaN or an empty picture") {
  const auto boxes = std::to_array<vec2>({{1280, 720}, {390, 844}, {1920, 80}, {1, 1}, {1, 2160}});
  for (uint64_t seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    Options options;
    options.celestial.set(0);
    const Piece piece = built(options, seed, boxes[seed % boxes.size()]).piece();
    int crossing = 0;
    for (const Lattice* lattice : {piece.center.get(), piece.frame.get()}) {
      CHECK((allFinite(lattice->nodes) && allFinite(lattice->debris)));
      crossing += int(std::ranges::count_if(lattice->members, [&](ivec2 member) {
        const vec2 from = lattice->nodes[member.x];
        const vec2 to = lattice->nodes[member.y];
        const vec2 gap = glm::abs(from + to) - glm::abs(from - to);
        return gap.x < piece.view.x && gap.y < piece.view.y;
      }));
    }
    CHECK(crossing > 0);
  }
}

TEST_CASE("every celestial is in view, and hides the stars behind its disc") {
  const uint32_t kind = 1U << GENERATE(range(0, kCelestialCount));
  const bool hasDisc = (kind & (Eclipse | UltraEclipse | Moon | Planet | Orbit | Rapture)) != 0;
  for (uint64_t seed = 0; seed < 3; ++seed) {
    CAPTURE(kind, seed);
    const Sky sky = makeSky(kind, seed != 0, seed);
    const std::vector<vec4> points = sky.pointsIn(vec2(kShortSide));
    CHECK(allFinite(points));
    CHECK(std::ranges::count(points, 0, &vec4::w) > 500);
    REQUIRE(sky.discs.size() == size_t(hasDisc));
    for (const Disc& disc : sky.discs) {
      CHECK(std::ranges::none_of(points, [&](vec4 point) {
        const vec2 center = disc.center.anchor + disc.center.offset;
        return point.w == 1 && glm::distance(vec2(point), center) < disc.radius;
      }));
    }
  }
}

TEST_CASE("a square view has about 1,100 random stars, and one for each node of a lattice") {
  const Sky sky = makeSky(0, true, 1);
  const auto points = sky.pointsIn(vec2(kShortSide));
  const size_t scattered = sky.stars.size() - grown({planStars(1)}).nodes.size();
  CHECK(scattered == 10'000);
  const auto isScattered = [&](vec4 point) { return point.z < float(scattered); };
  CHECK(std::abs(std::ranges::count_if(points, isScattered) - 1111) < 130);
}

TEST_CASE("stage 8 is allowed, and a larger piece is refused with its size") {
  const auto refusalOf = [](const std::string& stages) {
    return Simulation::refuse(centerOnly(Primitive::Hexahedron, stages), {.size = {9, 9}});
  };
  CHECK_FALSE(refusalOf("TTTTTTTT"));
  CHECK(refusalOf("TTTTTTTTT")->reason ==
        "the piece would have 4,194,300 members, and the limit is 2,000,000");
  CHECK(std::string(refusalOf(std::string(kMaxStages, 'C'))->option) == "stages");
}

TEST_CASE("the light starts 60 degrees to its side, and never goes behind the piece") {
  const auto [side, toward] = GENERATE(table<Side, vec2>({{Side::West, {-1, 0}},
                                                          {Side::East, {1, 0}},
                                                          {Side::North, {0, 1}},
                                                          {Side::South, {0, -1}}}));
  const Light light;
  CHECK(glm::distance(light.direction(side, 0), vec3(toward * 0.866F, 0.5F)) < 0.001F);
  CHECK(light.direction(side, 5).z > 0.5F);
  for (int step = 0; step < 300; ++step) {
    const double time = step < 250 ? step : 1e9 - step;
    const vec3 direction = light.direction(side, time);
    REQUIRE(direction.z > 0.3F);
    REQUIRE(glm::distance(direction, light.direction(side, time + 1)) < 0.04F);
  }
}

TEST_CASE("the pointer draws the light along, and lets it go") {
  const Options options = centerOnly(Primitive::Plane, "P");
  Playback<Options, Simulation> playback(kAbout, options, {.size = {800, 600}, .seed = 1});
  const Simulation untouched = playback.simulation();
  playback.input().point(0, Input::Event::Move, {760, 30});
  playback.advance(4);
  CHECK(glm::dot(playback.simulation().lightAt(4), glm::normalize(vec3(1, 1, 0.8F))) > 0.95F);
  playback.input().point(0, Input::Event::Leave, {});
  playback.advance(20);
  CHECK(glm::distance(playback.simulation().lightAt(24), untouched.lightAt(24)) < 0.002F);
}

TEST_CASE("the shadow map takes in the whole view, with no room to spare") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const vec2 view = viewFilling({random.uniform(1, 4000), random.uniform(1, 4000)});
    const vec2 depths{random.uniform(-300, 0), random.uniform(0, 300)};
    const LightCamera camera = aimLight(Light().direction(Side(trial % 4), trial), view, depths);
    vec2 reach{};
    for (int index = 0; index < 8; ++index) {
      const vec4 corner(view * (vec2(index % 2, index / 2 % 2) - 0.5F), depths[index / 4], 1);
      const float ahead = glm::dot(corner, camera.ahead);
      REQUIRE(ahead > camera.nearest);
      reach = glm::max(
          reach,
          glm::abs(vec2(glm::dot(corner, camera.right), glm::dot(corner, camera.up))) / ahead);
    }
    REQUIRE((std::max(reach.x, reach.y) <= 1 && std::min(reach.x, reach.y) > 0.9F));
  }
}

}  // namespace
}  // namespace backlit::lattice
