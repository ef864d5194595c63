// The polygons and solids that lattices grow from.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/math.hpp"

namespace backlit::lattice {

enum class Shape : uint8_t {
  Plane,
  Triangle,
  Pentagon,
  Tetrahedron,
  Octahedron,
  Hexahedron,
  Dodecahedron,
};

struct Topology {
  int corners;
  int edges;
  int cornersPerFace;
  /// The corners of each face in turn, as letters from `a`. Their order sets the face's normal.
  std::string_view faces;
};

const Topology& topologyOf(Shape shape);

/// Where a corner is, in the shape of size 1.
vec3 cornerOf(Shape shape, int corner);

}  // namespace backlit::lattice
