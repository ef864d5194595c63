#include "scenes/lattice/depth_order.hpp"

#include <algorithm>

namespace backlit::lattice {
namespace {

/// Each is half a unit deep, and the middle one is at z = 0.
constexpr int kLayers = 4096;

std::vector<vec4> joined(const std::vector<vec4>& first, const std::vector<vec4>& second) {
  std::vector<vec4> both(first.size() + second.size());
  std::ranges::copy(second, std::ranges::copy(first, both.begin()).out);
  return both;
}

}  // namespace

Lattice inDepthOrder(const Lattice& first, const Lattice& second) {
  Lattice both{.nodes = joined(first.nodes, second.nodes),
               .members = std::vector<ivec2>(first.members.size() + second.members.size()),
               .debris = joined(first.debris, second.debris)};
  const auto forEachMember = [&](const auto& visit) {
    int firstNode = 0;
    for (const Lattice* lattice : {&first, &second}) {
      for (const ivec2 member : lattice->members) {
        const int layer = int(lattice->nodes[member.x].z + lattice->nodes[member.y].z);
        visit(member + firstNode, std::clamp(layer + (kLayers / 2), 0, kLayers - 1));
      }
      firstNode += int(lattice->nodes.size());
    }
  };
  std::vector<int> starts(kLayers + 1);
  forEachMember([&](ivec2 /*member*/, int layer) { ++starts[layer + 1]; });
  for (int layer = 0; layer < kLayers; ++layer) {
    starts[layer + 1] += starts[layer];
  }
  forEachMember([&](ivec2 member, int layer) { both.members[starts[layer]++] = member; });
  return both;
}

}  // namespace backlit::lattice
