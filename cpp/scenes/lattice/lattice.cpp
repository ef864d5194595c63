#include "scenes/lattice/lattice.hpp"

#include <algorithm>
#include <span>

namespace backlit::lattice {
namespace {

constexpr int kMaxCorners = 5;

struct Face {
  int size = 0;
  std::array<int, kMaxCorners> corners{};
};

struct Totals {
  int64_t nodes, members, faces, faceCorners;

  void add(Rule rule) {
    const bool isPyramid = rule == Rule::Pyramid;
    nodes += isPyramid ? faces : faceCorners;
    members += isPyramid ? faceCorners : 2 * faceCorners;
    faces = faceCorners + (rule == Rule::Capped ? faces : 0);
    faceCorners *= 3 + int(rule);
  }
};

Totals totalsOf(const Plan& plan, int stages) {
  const Topology& topology = topologyOf(plan.shape);
  const int faceCorners = int(topology.faces.size()) * (plan.twoSided ? 2 : 1);
  Totals totals{.nodes = topology.corners,
                .members = topology.edges,
                .faces = faceCorners / topology.cornersPerFace,
                .faceCorners = faceCorners};
  for (const Stage& stage : std::span(plan.stages.data(), stages)) {
    totals.add(stage.rule);
  }
  return totals;
}

/// Adds the shape's own nodes and edges, and returns its faces.
[[clang::minsize]] std::vector<Face> plant(const Plan& plan, Lattice& lattice) {
  const Topology& topology = topologyOf(plan.shape);
  const int firstNode = int(lattice.nodes.size());
  for (int corner = 0; corner < topology.corners; ++corner) {
    lattice.nodes.emplace_back(cornerOf(plan.shape, corner) * plan.scale, 0);
  }
  std::vector<Face> faces;
  std::array<uint32_t, 20> joined{};
  const int size = topology.cornersPerFace;
  for (size_t start = 0; start < topology.faces.size(); start += size) {
    Face face{.size = size};
    for (int corner = 0; corner < size; ++corner) {
      const int from = topology.faces[start + corner] - 'a';
      const int to = topology.faces[start + ((corner + 1) % size)] - 'a';
      face.corners[corner] = firstNode + from;
      joined[from] |= 1U << to;
      if (((joined[to] >> from) & 1) == 0) {
        lattice.members.push_back({firstNode + from, firstNode + to});
      }
    }
    faces.push_back(face);
    if (plan.twoSided) {
      std::reverse(face.corners.begin(), face.corners.begin() + size);
      faces.push_back(face);
    }
  }
  return faces;
}

/// Each member runs the way that a walk around the new faces, in order, first meets it.
/// `children` is null in the last stage, whose faces nothing needs.
void subdivide(const Face& face, const Plan& plan, int stageIndex, Lattice& lattice,
               std::vector<Face>* children) {
  const Stage& stage = plan.stages[stageIndex];
  const auto addFace = [&](const Face& child) {
    if (children != nullptr) {
      children->push_back(child);
    }
  };
  std::array<vec4, kMaxCorners> corners{};
  vec3 middle{};
  for (int corner = 0; corner < face.size; ++corner) {
    corners[corner] = lattice.nodes[face.corners[corner]];
    corners[corner].w = std::floor(corners[corner].w);
    middle += vec3(corners[corner]);
  }
  middle /= float(face.size);
  const vec3 normal =
      glm::cross(vec3(corners[1] - corners[0]), vec3(corners[face.size - 1] - corners[0]));
  const vec4 rise(normal * (stage.height / std::max(glm::length(normal), 1e-12F)),
                  1 + (float(stageIndex + 1) * kTagPerStage));

  const bool isPyramid = stage.rule == Rule::Pyramid;
  const int first = int(lattice.nodes.size());
  Face cap{.size = face.size};
  for (int corner = 0; corner < face.size; ++corner) {
    const int next = corner + 1 < face.size ? corner + 1 : 0;
    const int outer = face.corners[corner];
    const int inner = isPyramid ? first : first + corner;
    if (!isPyramid || corner == 0) {
      const vec4 inward(middle - vec3(corners[corner]), 0);
      lattice.nodes.push_back(corners[corner] + (isPyramid ? 1 : stage.contraction) * inward +
                              rise);
    }
    lattice.members.push_back(corner == 0 ? ivec2(inner, outer) : ivec2(outer, inner));
    if (!isPyramid) {
      lattice.members.push_back({first + next, inner});
    }
    addFace({.size = isPyramid ? 3 : 4,
             .corners = {outer, face.corners[next], isPyramid ? first : first + next, inner}});
    cap.corners[corner] = inner;
  }
  if (stage.rule == Rule::Capped) {
    addFace(cap);
  }
}

}  // namespace

int64_t countMembers(const Plan& plan) {
  return totalsOf(plan, plan.stageCount).members;
}

void grow(const Plan& plan, Lattice& lattice) {
  const Totals totals = totalsOf(plan, plan.stageCount);
  lattice.nodes.reserve(lattice.nodes.size() + totals.nodes);
  lattice.members.reserve(lattice.members.size() + totals.members);
  std::vector<Face> faces = plant(plan, lattice);
  for (int stage = 0; stage < plan.stageCount; ++stage) {
    const bool isLast = stage + 1 == plan.stageCount;
    std::vector<Face> children;
    children.reserve(isLast ? 0 : totalsOf(plan, stage + 1).faces);
    for (const Face& face : faces) {
      subdivide(face, plan, stage, lattice, isLast ? nullptr : &children);
    }
    faces = std::move(children);
  }
}

}  // namespace backlit::lattice
