// The cells that a piece of a stroke may reach.
#include "common/quad.glsl"

uniform vec2 cells;
uniform vec4 ends;  // in cells
uniform float radius;

void main() {
  vec2 reach = abs(ends.zw - ends.xy) / 2.0 + radius + 1.0;
  vec2 place = (ends.xy + ends.zw) / 2.0 + quadCorner() * reach;
  gl_Position = vec4(place / cells * 2.0 - 1.0, 0.0, 1.0);
}
