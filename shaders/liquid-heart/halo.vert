// An oval round the heart, as a fan of eight quads. It draws in on each side where the box would
// cut it.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"

uniform float reach;  // in the heart's lengths, each way from its origin
out vec2 place;       // within 1 of the middle
out vec2 away;        // from the origin, as a share of the reach

void main() {
  int corner = gl_VertexID & 3;
  float angle = float((2 * quadIndex() + max(corner - 1, 0)) & 15) * radians(22.5);
  place = corner == 1 ? vec2(0.0) : vec2(cos(angle), sin(angle));
  vec2 room = mix(placement.xy, boxSize - placement.xy, step(0.0, place));
  vec2 whole = reach * placement.zw;
  away = place * min(room / whole, 1.0);
  gl_Position = clipPosition(placement.xy + away * whole);
}
