// The whole surface, with coordinates from 0 to 1 and y up.
#include "common/surface.glsl"

out vec2 uv;

void main() {
  emitSurface();
  uv = gl_Position.xy * 0.5 + 0.5;
}
