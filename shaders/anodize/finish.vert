// One triangle over the whole surface, with each pixel's place in the field and in the grain.
#include "common/surface.glsl"

uniform vec4 region;  // of the field: left, top, right and bottom, in CSS pixels
out vec2 uv;
out vec2 ramps;

// Steps a device pixel. They are irrational, so the grain never repeats.
const mat2 SLOPES = mat2(0.7548777, 0.5698403, 0.4142136, 0.7320508);

void main() {
  vec2 position = emitSurface();
  uv = (position - region.xy) / (region.zw - region.xy);
  ramps = position * pixelRatio * SLOPES;
}
