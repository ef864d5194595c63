// The patches of finish::CalmMap, with its numbers at their corners.
#include "common/quad.glsl"

uniform sampler2D patches;
uniform sampler2D cells;
out vec2 uv;
out vec4 blended;

void main() {
  vec4 sides = fetch(patches, quadIndex());
  // Chosen and not worked out, so that neighbours meet exactly.
  uv = mix(sides.xy, sides.zw, greaterThan(quadCorner(), vec2(0)));
  blended = texture(cells, uv);
  gl_Position = clipPosition(uv * boxSize);
}
