// The lattice's geometry: subdivision, explosions, the moat and the order of drawing.
#include <algorithm>
#include <map>
#include <set>

#include "pieces.hpp"
#include "scenes/lattice/depth_order.hpp"
#include "scenes/lattice/explosion.hpp"
#include "scenes/lattice/moat.hpp"

namespace backlit::lattice {
namespace {

using Edge = std::pair<int, int>;

std::vector<Plan> plansOf(Primitive primitive, std::string_view stages, uint64_t seed) {
  return planCenter({.primitive = primitive}, stages, seed);
}

std::string randomStages(Random& random, int count) {
  std::string stages;
  while (int(stages.size()) < count) {
    stages += "PTC"[random.below(3)];
  }
  return stages;
}

/// The slow way: makes every face, and then walks around each to find its distinct edges.
Lattice grownByWalking(const Plan& plan) {
  using Face = std::vector<int>;
  const Topology& topology = topologyOf(plan.shape);
  Lattice lattice;
  auto& nodes = lattice.nodes;
  for (int corner = 0; corner < topology.corners; ++corner) {
    nodes.emplace_back(cornerOf(plan.shape, corner) * plan.scale, 0);
  }
  std::vector<Face> faces;
  for (size_t start = 0; start < topology.faces.size(); start += topology.cornersPerFace) {
    Face face;
    for (const char letter : topology.faces.substr(start, topology.cornersPerFace)) {
      face.push_back(letter - 'a');
    }
    faces.push_back(face);
    if (plan.twoSided) {
      faces.emplace_back(face.rbegin(), face.rend());
    }
  }
  for (int number = 1; number <= plan.stageCount; ++number) {
    const Stage& stage = plan.stages[number - 1];
    const auto childTag = [&](vec4 node) { return std::floor(node.w) + 1 + (float(number) / 32); };
    for (const Face& face : std::exchange(faces, {})) {
      vec3 middle{};
      for (const int node : face) {
        middle += vec3(nodes[node]) / float(face.size());
      }
      const vec4 origin = nodes[face[0]];
      const vec3 normal =
          glm::cross(vec3(nodes[face[1]] - origin), vec3(nodes[face.back()] - origin));
      const vec3 rise = stage.height * glm::normalize(normal);
      Face inner;
      if (stage.rule == Rule::Pyramid) {
        nodes.emplace_back(middle + rise, childTag(origin));
      } else {
        for (const int node : face) {
          inner.push_back(int(nodes.size()));
          const vec4 old = nodes[node];
          nodes.emplace_back(glm::mix(vec3(old), middle, stage.contraction) + rise, childTag(old));
        }
      }
      for (size_t at = 0; at < face.size(); ++at) {
        const size_t next = (at + 1) % face.size();
        faces.push_back(inner.empty() ? Face{face[at], face[next], int(nodes.size()) - 1}
                                      : Face{face[at], face[next], inner[next], inner[at]});
      }
      if (stage.rule == Rule::Capped) {
        faces.push_back(inner);
      }
    }
  }
  std::set<Edge> met;
  for (const Face& face : faces) {
    for (size_t at = 0; at < face.size(); ++at) {
      const int next = face[(at + 1) % face.size()];
      if (met.insert(std::minmax(face[at], next)).second) {
        lattice.members.emplace_back(face[at], next);
      }
    }
  }
  return lattice;
}

std::multiset<Edge> edgesOf(const Lattice& lattice) {
  std::multiset<Edge> edges;
  for (const ivec2 member : lattice.members) {
    edges.emplace(member.x, member.y);
  }
  return edges;
}

vec3 middleOf(const Lattice& lattice, ivec2 member) {
  return (lattice.nodes[member.x] + lattice.nodes[member.y]) / 2.F;
}

TEST_CASE("a hexahedron has as many members as OBSCVRVM's") {
  const auto [stages, members] = GENERATE(table<std::string, size_t>({{"PPPP", 972},
                                                                      {"PPPPPP", 8748},
                                                                      {"TTTT", 4092},
                                                                      {"tttttt", 65'532},
                                                                      {"CCCC", 7500},
                                                                      {"CCCCC", 37'500}}));
  CHECK(grown(plansOf(Primitive::Hexahedron, stages, 1)).members.size() == members);
}

TEST_CASE("any stages on any primitive give the formula's count, and each distinct edge once") {
  // The edges and face corners of one side of each primitive.
  constexpr auto kStarts = std::to_array<Edge>({{4, 4},
                                                {3, 3},
                                                {6, 6},
                                                {6, 12},
                                                {10, 15},
                                                {12, 24},
                                                {12, 24},
                                                {30, 60},
                                                {12, 24},
                                                {6, 12},
                                                {12, 24},
                                                {30, 60}});
  const int primitive = GENERATE(range(1, 13));
  for (uint64_t seed = 0; seed < 6; ++seed) {
    Random random(seed, primitive);
    const std::string stages = randomStages(random, 1 + int(seed % 3));
    CAPTURE(primitive, seed, stages);
    const auto plans = plansOf(Primitive(primitive), stages, seed);
    auto [members, corners] = kStarts[primitive - 1];
    corners *= plans[0].twoSided ? 2 : 1;
    for (const char letter : stages) {
      members += letter == 'P' ? corners : 2 * corners;
      corners *= letter == 'P' ? 3 : letter == 'T' ? 4 : 5;
    }
    CHECK(int(grown(plans).members.size()) == members);
    CHECK(countMembers(plans[0]) * int(plans.size()) == members);

    const Lattice fast = grown({plans[0]});
    const Lattice slow = grownByWalking(plans[0]);
    CHECK(edgesOf(fast) == edgesOf(slow));
    CHECK(std::ranges::equal(fast.nodes, slow.nodes, [](vec4 first, vec4 second) {
      return glm::distance(first, second) < 0.05F && first.w == second.w;
    }));
  }
}

TEST_CASE("an intact center piece has its primitive's symmetry") {
  using Map = vec3 (*)(vec3);
  static constexpr auto turn = [](vec3 point, int parts) {
    const vec2 by = heading(kTau / float(parts));
    return vec3((by.x * point.x) - (by.y * point.y), (by.y * point.x) + (by.x * point.y), point.z);
  };
  const Map mirror = [](vec3 point) { return point * vec3(-1, 1, 1); };
  const Map swap = [](vec3 point) { return vec3(point.y, point.x, point.z); };
  const Map cycle = [](vec3 point) { return vec3(point.y, point.z, point.x); };
  const Map half = [](vec3 point) { return turn(point, 2); };
  const Map third = [](vec3 point) { return turn(point, 3); };
  const Map quarter = [](vec3 point) { return turn(point, 4); };
  const Map fifth = [](vec3 point) { return turn(point, 5); };
  const Map sixth = [](vec3 point) { return turn(point, 6); };
  const Map aboutY = [](vec3 point) { return vec3(point.z, point.y, -point.x); };
  const Map flip = [](vec3 point) { return -point; };
  const std::vector tetrahedral{swap, cycle, half};
  const std::vector octahedral{mirror, aboutY, flip};
  const std::vector cubic{mirror, cycle, quarter};
  const std::vector dodecahedral{mirror, cycle, flip};
  const std::vector<std::vector<Map>> symmetries{
      {mirror, quarter}, {mirror, third}, {mirror, sixth}, tetrahedral, {mirror, fifth},
      octahedral,        cubic,           dodecahedral,    cubic,       tetrahedral,
      octahedral,        dodecahedral};

  const int primitive = GENERATE(range(1, 13));
  Random random(primitive);
  const Lattice lattice = grown(plansOf(Primitive(primitive), randomStages(random, 3), primitive));
  std::multimap<float, vec3> byX;
  for (const ivec2 member : lattice.members) {
    byX.emplace(middleOf(lattice, member).x, middleOf(lattice, member));
  }
  constexpr float kSlack = 0.05F;
  for (const Map map : symmetries[primitive - 1]) {
    CAPTURE(primitive);
    CHECK(std::ranges::all_of(byX, [&](const auto& entry) {
      const vec3 image = map(entry.second);
      return std::any_of(
          byX.lower_bound(image.x - kSlack), byX.upper_bound(image.x + kSlack),
          [&](const auto& other) { return glm::distance(other.second, image) < kSlack; });
    }));
  }
}

TEST_CASE("a pyramid rises out of a cube and a tetrahedron, and into the other solids") {
  for (const Shape shape :
       {Shape::Tetrahedron, Shape::Hexahedron, Shape::Octahedron, Shape::Dodecahedron}) {
    const auto apexAt = [&](float height) {
      const Plan plan{.shape = shape, .stageCount = 1, .stages = {{{.height = height}}}};
      return glm::length(vec3(grown({plan}).nodes.back()));
    };
    CHECK((apexAt(0.01F) > apexAt(0)) ==
          (shape == Shape::Tetrahedron || shape == Shape::Hexahedron));
  }
}

TEST_CASE("an explosion removes its share of each band, and scatters the rest of it") {
  const int type = GENERATE(range(1, 7));
  constexpr uint64_t kSeed = 5;
  constexpr int kMembers = 4000;
  const auto kShares = std::to_array({1.0, 0.8, 0.6, 0.4, 0.0});
  const vec2 blast = blastCenter(kSeed) * (type == 6 ? -1.F : 1.F);
  for (int band = 0; band < 5; ++band) {
    CAPTURE(type, band);
    // Every member has one end in the middle of the band, and runs away from the blast.
    const vec2 away = type <= 2 ? vec2(0, -1) : type <= 4 ? vec2(1, 0) : glm::normalize(blast);
    const vec2 origin = type <= 4 ? 90.F * vec2(away.y, away.x) : blast;
    const vec2 near = origin + (away * (float(band) + 0.5F) * (type <= 4 ? 20.F : 40.F));
    const vec4 from(near, 0, 2);
    Lattice lattice{.nodes = {from, vec4(near + (60.F * away), 0, 0)},
                    .members = std::vector(kMembers, ivec2(0, 1)),
                    .debris = {}};
    explode(lattice, Explosion(type), kSeed, Stream::CenterDamage);
    CHECK(lattice.members.size() + lattice.debris.size() == kMembers);
    CHECK(std::abs((double(lattice.debris.size()) / kMembers) - kShares[band]) <=
          (band % 4 == 0 ? 0 : 0.03));

    const vec2 middle = near + (30.F * away);
    const float distance = type == 2 || type == 4 ? 90 : glm::distance(middle, origin);
    const auto isNear = [](auto first, auto second) {
      return glm::distance(first, second) < 0.01F;
    };
    CHECK(std::ranges::all_of(lattice.debris, [&](vec4 debris) {
      return isNear(vec2(debris), middle + (glm::normalize(middle) * 1000.F / distance));
    }));
    CHECK(std::ranges::all_of(lattice.members, [&](ivec2 member) {
      const vec4 start = lattice.nodes[member.x];
      const float moved = glm::distance(middleOf(lattice, member), vec3(middle, 0));
      return isNear(glm::distance(vec3(start), vec3(lattice.nodes[member.y])), 60.F) &&
             isNear(moved, band < 4 ? 1000 / distance : 0) && start.w == from.w;
    }));
  }
}

TEST_CASE("no member of a frame enters the moat, and most of a narrow frame is kept") {
  const vec2 view{800, 500};
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Framing framing = seed % 2 == 0 ? Framing::Narrow : Framing::Dominating;
    const float share = Random(seed).uniform(0.1F, 0.95F);
    CAPTURE(seed, share);
    Lattice lattice = grown(planFrame(framing, view, seed));
    const size_t before = lattice.members.size();
    clearMoat(lattice, view, share);
    CHECK(lattice.members.size() > (framing == Framing::Narrow ? before * 9 / 10 : 0));
    const auto entersMoat = [&](ivec2 member) {
      bool enters = false;
      for (int step = 0; step <= 10; ++step) {
        const vec2 point =
            glm::mix(lattice.nodes[member.x], lattice.nodes[member.y], float(step) / 10);
        enters |= glm::all(glm::lessThan(glm::abs(point), view * share * 0.4999F));
      }
      return enters;
    };
    CHECK(std::ranges::none_of(lattice.members, entersMoat));
  }
}

TEST_CASE("members are drawn from back to front, and none is lost") {
  const Lattice first = grown(plansOf(Primitive::Octahedron, "TPC", 3));
  const Lattice second = grown(plansOf(Primitive::Plane, "PCT", 4));
  const Lattice both = inDepthOrder(first, second);
  std::multiset<std::array<float, 3>> middles;
  for (const Lattice* lattice : {&first, &second}) {
    for (const ivec2 member : lattice->members) {
      const vec3 middle = middleOf(*lattice, member);
      middles.insert({middle.x, middle.y, middle.z});
    }
  }
  float nearest = -1e9;
  for (const ivec2 member : both.members) {
    const vec3 middle = middleOf(both, member);
    REQUIRE(middle.z >= nearest - 1);
    nearest = std::max(nearest, middle.z);
    REQUIRE(middles.extract({middle.x, middle.y, middle.z}));
  }
  CHECK(middles.empty());
}

}  // namespace
}  // namespace backlit::lattice
