// A piece of a band of haze from core/strokes.hpp.
#include "common/paint.glsl"

out float across;  // from -1 to 1
out vec4 tint;

void main() {
  int knot = quadIndex() * 4 + (gl_VertexID & 1) * 2;
  vec4 place = fetch(records, knot);
  vec4 look = fetch(records, knot + 1);
  across = min(quadCorner().y, look.z);
  tint = paint(look.x, look.y * (1.0 - 0.25 * onLight));
  // So thin a colour would look grey, so it is made purer, in the same hue.
  float most = max(max(tint.r, tint.g), tint.b);
  vec3 lack = most - tint.rgb;
  tint.rgb = most - lack * min(1.45, most / (max(max(lack.r, lack.g), lack.b) + 1e-6));
  gl_Position = clipPosition(place.xy + place.zw * across);
}
