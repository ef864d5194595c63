// One triangle that covers the whole surface, with coordinates that span a region of the box.
#include "common/surface.glsl"

uniform vec4 region;  // left, top, right and bottom, in CSS pixels
out vec2 uv;          // 0 to 1 across the region, with y down

void main() {
  uv = (emitSurface() - region.xy) / (region.zw - region.xy);
}
