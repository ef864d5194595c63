// Lays gfx::Glow's texture over the paper. That costs less than blending.
#include "common/dither.glsl"
#include "common/glow.glsl"

uniform vec4 strength, paper;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = min(glowAt(uv) * strength, 1.0);
  pixel += paper * (1.0 - pixel.a) + dither();
}
