// One triangle over the whole surface, with each pixel's place in the picture and in the grain.
#include "common/surface.glsl"

out vec2 uv;
out vec2 ramps;

// Steps a device pixel. They are irrational, so the grain never repeats.
const mat2 SLOPES = mat2(0.7548777, 0.5698403, 0.4142136, 0.7320508);

void main() {
  vec2 position = emitSurface();
  uv = gl_Position.xy * 0.5 + 0.5;
  ramps = position * pixelRatio * SLOPES;
}
