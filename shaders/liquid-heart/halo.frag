// The light that the liquid throws round the heart.
#include "common/dither.glsl"

uniform vec4 halo;  // at its brightest
in vec2 place;
in vec2 away;
out vec4 pixel;

void main() {
  float near = max(1.0 - dot(away, away), 0.0);
  float level = near * near * (0.2 + 0.8 * near) * smoothstep(0.04, 0.55, 1.0 - dot(place, place));
  pixel = halo * level;
  pixel.rgb += dither() * min(level * 60.0, 1.0);
}
