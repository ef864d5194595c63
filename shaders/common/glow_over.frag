// Lays gfx::Glow's texture over the picture.
#include "common/dither.glsl"
#include "common/glow.glsl"

uniform vec4 strength;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = glowAt(uv) * strength + dither();
}
