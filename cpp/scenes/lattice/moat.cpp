#include "scenes/lattice/moat.hpp"

#include <algorithm>

namespace backlit::lattice {
namespace {

/// Nodes stop this much short of the clearing, so that the members between them stay out too.
constexpr float kMargin = 0.01F;

float largest(vec2 value) {
  return std::max(value.x, value.y);
}

/// Whether a segment meets the square from -1 to 1, by the separating axis test.
bool meetsSquare(vec2 from, vec2 to) {
  const vec2 middle = (from + to) / 2.F;
  const vec2 half = (to - from) / 2.F;
  const float across = std::abs((middle.x * half.y) - (middle.y * half.x));
  return largest(glm::abs(middle) - glm::abs(half)) < 1 &&
         across <= std::abs(half.x) + std::abs(half.y);
}

}  // namespace

[[clang::minsize]] void clearMoat(Lattice& lattice, vec2 view, float share) {
  // From 0 in the middle of the view to 1 at its edges.
  const auto reachOf = [&](vec4 node) { return largest(glm::abs(2.F * vec2(node) / view)); };
  const float wanted = share + kMargin;
  float nearest = wanted;
  for (const vec4 node : lattice.nodes) {
    nearest = std::min(nearest, reachOf(node));
  }
  for (vec4& node : lattice.nodes) {
    const float reach = std::clamp(reachOf(node), 1e-4F, 1.F);
    const float push = (1 - ((1 - reach) * (1 - wanted) / (1 - nearest))) / reach;
    node *= vec4(push, push, 1, 1);
  }
  const vec2 clearing = view * (share / 2);
  std::erase_if(lattice.members, [&](ivec2 member) {
    return meetsSquare(vec2(lattice.nodes[member.x]) / clearing,
                       vec2(lattice.nodes[member.y]) / clearing);
  });
}

}  // namespace backlit::lattice
