// A lattice, and how one grows: each stage replaces every face with a pyramid or a tapered collar.
// Lengths are the piece's own units, of which the short side of the view spans 500.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scenes/lattice/shapes.hpp"

namespace backlit::lattice {

enum class Rule : uint8_t { Pyramid, Tapered, Capped };

/// Shared by all faces, which is what keeps a lattice symmetric.
struct Stage {
  Rule rule{};
  float contraction = 0;  ///< How far a tapered face's corners move toward its middle, up to 1.
  float height = 0;       ///< How far the new nodes rise along the face's normal.

  bool operator==(const Stage&) const = default;
};

inline constexpr int kMaxStages = 24;
inline constexpr float kTagPerStage = 1.F / 32;

/// All that decides one lattice.
struct Plan {
  Shape shape{};
  vec3 scale{1};  ///< Negative in x and y for a half turn.
  bool twoSided = false;
  int stageCount = 0;
  std::array<Stage, kMaxStages> stages{};

  bool operator==(const Plan&) const = default;
};

struct Lattice {
  /// A position, and a tag: how many stages of descent lie between the node and the shape. The
  /// tag's fraction is the stage that made the node, times `kTagPerStage`.
  std::vector<vec4> nodes;
  /// The two nodes of each. A member's thickness follows the tag of its first.
  std::vector<ivec2> members;
  /// Where each member that an explosion removed was thrown, and a number that scatters its shards.
  std::vector<vec4> debris;
};

/// How many members `grow` would add, without building any.
int64_t countMembers(const Plan& plan);

/// Adds a plan's nodes and members. Subdividing never splits an edge, so each is recorded once, as
/// it is made, and the time is linear in the members.
void grow(const Plan& plan, Lattice& lattice);

}  // namespace backlit::lattice
