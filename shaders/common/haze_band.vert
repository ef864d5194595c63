// A piece of a band of haze from core/strokes.hpp.
#include "common/paint.glsl"

out float across;  // from -1 to 1
out vec4 tint;

void main() {
  int knot = quadIndex() * 4 + (gl_VertexID & 1) * 2;
  vec4 place = fetch(records, knot);
  vec4 look = fetch(records, knot + 1);
  across = min(quadCorner().y, look.z);
  tint = paint(look.x, look.y);
  gl_Position = clipPosition(place.xy + place.zw * across);
}
