#include "scenes/lattice/light_camera.hpp"

#include <algorithm>

namespace backlit::lattice {
namespace {

constexpr float kOrbitRadius = 700;
/// A long view pushes the light out, to keep it as far from the corners as it is in a 3:2 one.
constexpr float kOrbitPerDiagonal = 0.777F;
/// Shares of the orbit. A station's longest arms reach past the light, and are left unshadowed.
constexpr float kDeepest = 0.45F;
constexpr float kNearest = 0.12F;

}  // namespace

[[clang::minsize]] LightCamera aimLight(vec3 direction, vec2 view, vec2 depths) {
  const float orbit = std::max(kOrbitRadius, kOrbitPerDiagonal * glm::length(view));
  const vec2 held = glm::clamp(depths, -kDeepest * orbit, kDeepest * orbit);
  const vec3 right = glm::normalize(vec3(direction.z, 0, -direction.x));
  const vec3 up = glm::cross(direction, right);
  const vec4 ahead(-direction, orbit);

  vec2 low(0);
  vec2 high(0);
  for (int index = 0; index < 8; ++index) {
    const vec3 corner((vec2(index & 1, (index >> 1) & 1) - 0.5F) * (view + 2.F), held[index >> 2]);
    const vec2 seen =
        vec2(glm::dot(corner, right), glm::dot(corner, up)) / glm::dot(vec4(corner, 1), ahead);
    low = glm::min(low, seen);
    high = glm::max(high, seen);
  }
  const vec2 size = high - low;
  return {.position = direction * orbit,
          .right = (vec4(2.F * right, 0) - (ahead * (low.x + high.x))) / size.x,
          .up = (vec4(2.F * up, 0) - (ahead * (low.y + high.y))) / size.y,
          .ahead = ahead,
          .nearest = kNearest * orbit,
          .spread = std::max(size.x, size.y)};
}

}  // namespace backlit::lattice
