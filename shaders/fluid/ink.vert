// The whole surface, with each pixel's place in the tank.
#include "common/surface.glsl"

uniform vec2 shown;  // the box's share of the tank
out vec2 uv;
out vec2 fromMiddle;  // 1 at the box's edges, but less across a strip

void main() {
  uv = (emitSurface() / boxSize - 0.5) * shown + 0.5;
  fromMiddle = gl_Position.xy * min(2.5 * boxSize / boxSize.yx, 1.0);
}
