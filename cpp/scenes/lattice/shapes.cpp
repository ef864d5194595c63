#include "scenes/lattice/shapes.hpp"

#include <array>

namespace backlit::lattice {
namespace {

/// Normals point out of the tetrahedron and the hexahedron, and into the other two solids.
constexpr auto kTopologies = std::to_array<Topology>({
    {4, 4, 4, "abdc"},
    {3, 3, 3, "abc"},
    {6, 10, 3, "abfbcfcdfdefeaf"},
    {4, 6, 3, "acbabdadcbcd"},
    {6, 12, 3, "aebabfaceafcbedbdfcdecfd"},
    {8, 12, 4, "acdbabfeaegcbdhfcghdefhg"},
    {20, 30, 5, "aqrbiaijcmamneqbodjibrfpocjdtscsgnmdophtekfrqenglkfklhpgsthl"},
});

/// A corner of a polygon whose circumradius is a half.
vec3 onPolygon(int corner, int corners, float firstDegrees) {
  return {
      0.5F * heading((firstDegrees + (float(corner * 360) / float(corners))) * kRadiansPerDegree),
      0};
}

}  // namespace

const Topology& topologyOf(Shape shape) {
  return kTopologies[int(shape)];
}

[[clang::minsize]] vec3 cornerOf(Shape shape, int corner) {
  constexpr float kGolden = std::numbers::phi_v<float>;
  const auto sign = [&](int bit) { return ((corner >> bit) & 1) != 0 ? 1.F : -1.F; };
  const vec3 signs{sign(0), sign(1), sign(2)};
  switch (shape) {
    case Shape::Plane:
      return {signs.x / 2, signs.y / 2, 0};
    case Shape::Triangle:
      return onPolygon(corner, 3, -30);
    case Shape::Pentagon:
      return corner < 5 ? onPolygon(corner, 5, -54) : vec3(0);
    case Shape::Tetrahedron:
      return 0.375F * vec3(signs.x * signs.y, signs.x, signs.y);
    case Shape::Octahedron:
      return corner < 4 ? vec3(signs.x, 0, signs.y) / 2.F
                        : vec3(0, signs.x / std::numbers::sqrt2_v<float>, 0);
    case Shape::Hexahedron:
      return signs / 2.F;
    case Shape::Dodecahedron:
      break;
  }
  // A cube's corners, and then three golden rectangles.
  vec3 place = signs;
  if (corner >= 8) {
    const int axis = (corner - 8) / 4;
    place[axis] = 0;
    place[(axis + 1) % 3] = signs.x / kGolden;
    place[(axis + 2) % 3] = signs.y * kGolden;
  }
  return place * (std::numbers::inv_sqrt3_v<float> / 2);
}

}  // namespace backlit::lattice
