// The five solids' geometry. Only their corners are given; faces and edges are the convex hull's.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace backlit::cyberscape {

enum Kind : uint8_t { kDodecahedron, kOctahedron, kCube, kTetrahedron, kPyramid, kKinds };

struct Polyhedron {
  struct Face {
    vec3 middle, normal;
    uint32_t corners;  ///< Bit n is set for corner n.
  };

  struct Edge {
    int from, to;
    std::array<int, 2> faces;
  };

  std::vector<vec3> corners;  ///< On the unit sphere.
  std::vector<Face> faces;
  std::vector<Edge> edges;
};

Polyhedron makePolyhedron(Kind kind);

}  // namespace backlit::cyberscape
