#include "scenes/cyberscape/polyhedra.hpp"

#include <algorithm>
#include <bit>

namespace backlit::cyberscape {
namespace {

constexpr float kFlatness = 1e-4F;

std::vector<vec3> cornersOf(Kind kind) {
  constexpr float kGolden = std::numbers::phi_v<float>;
  std::vector<vec3> corners;
  const auto add = [&](vec3 corner) {
    corner = glm::normalize(corner);
    if (std::ranges::find(corners, corner) == corners.end()) {
      corners.push_back(corner);
    }
  };
  // Every choice of signs, and every turn of the axes.
  for (int choice = 0; choice < 24; ++choice) {
    const vec3 signs((choice & 1) != 0 ? -1 : 1, (choice & 2) != 0 ? -1 : 1,
                     (choice & 4) != 0 ? -1 : 1);
    const int axis = choice / 8;
    const auto turned = [&](vec3 corner) {
      return signs * vec3(corner[axis], corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
    };
    if (kind == kOctahedron) {
      add(turned({1, 0, 0}));
    } else if (kind == kPyramid) {
      add(signs.y > 0 ? signs * vec3(1, 0.7F, 1) : vec3(0, -1, 0));
    } else if (kind != kTetrahedron || signs.x * signs.y * signs.z > 0) {
      add(signs);
    }
    if (kind == kDodecahedron) {
      add(turned({0, 1 / kGolden, kGolden}));
    }
  }
  return corners;
}

/// Adds the face in the plane of three corners, if it is new and no corner is in front of it.
void tryFace(Polyhedron& solid, vec3 first, vec3 second, vec3 third) {
  vec3 normal = glm::normalize(glm::cross(second - first, third - first));
  normal *= glm::dot(normal, first) < 0 ? -1.F : 1.F;
  Polyhedron::Face face{.middle = {}, .normal = normal, .corners = 0};
  for (size_t corner = 0; corner < solid.corners.size(); ++corner) {
    const float height = glm::dot(normal, solid.corners[corner] - first);
    if (height > kFlatness) {
      return;
    }
    if (height > -kFlatness) {
      face.corners |= 1U << corner;
      face.middle += solid.corners[corner];
    }
  }
  face.middle /= float(std::popcount(face.corners));
  if (std::ranges::find(solid.faces, face.corners, &Polyhedron::Face::corners) ==
      solid.faces.end()) {
    solid.faces.push_back(face);
  }
}

}  // namespace

Polyhedron makePolyhedron(Kind kind) {
  Polyhedron solid{.corners = cornersOf(kind), .faces = {}, .edges = {}};
  for (size_t first = 0; first < solid.corners.size(); ++first) {
    for (size_t second = 0; second < first; ++second) {
      for (size_t third = 0; third < second; ++third) {
        tryFace(solid, solid.corners[first], solid.corners[second], solid.corners[third]);
      }
    }
  }
  for (int first = 0; first < int(solid.faces.size()); ++first) {
    for (int second = 0; second < first; ++second) {
      const uint32_t shared = solid.faces[first].corners & solid.faces[second].corners;
      if (std::popcount(shared) == 2) {
        solid.edges.push_back({.from = std::countr_zero(shared),
                               .to = std::bit_width(shared) - 1,
                               .faces = {first, second}});
      }
    }
  }
  return solid;
}

}  // namespace backlit::cyberscape
