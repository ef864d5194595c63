// Lays gfx::Glow's texture over the picture.
#include "common/dither.glsl"
#include "common/glow.glsl"

uniform float strength;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = glowAt(uv) * strength;
  // A wash that is too strong keeps its hue, and no channel passes its alpha.
  pixel /= max(pixel.a * (1.0 - addsLight), 1.0);
  pixel += dither();
  pixel.a *= 1.0 - addsLight;
}
