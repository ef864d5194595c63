// Carries the dye through a whole leg.
#include "fluid/leg.glsl"

void main() {
  // Ink dissolves in the margin, since the tank's edge would cut it and leave a seam.
  vec2 inside = smoothstep(0.0, 6.0, (0.5 - abs(uv - 0.5)) / cell);
  vec2 levels = clamp(inks() * (inside.x * inside.y), 0.0, 1.0) * 255.0;
  pixel = vec4(floor(levels) / 255.0, fract(levels));
}
