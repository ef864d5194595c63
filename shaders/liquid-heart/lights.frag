// The liquid in the glow finish.
#include "common/dither.glsl"
#include "liquid-heart/glow_range.glsl"
#include "liquid-heart/palette.glsl"

uniform sampler2D glow;  // see blob.frag
in vec2 place;
out vec4 pixel;

void main() {
  vec2 sum = texture(glow, place * 0.5 + 0.5).rg * GLOW_RANGE;
  float light = sum.x * (0.3 + 0.05 * pulse) + 4.0 * sum.y;
  float cover = 1.0 - 1.0 / (1.0 + sum.x * (6.0 + 60.0 * sum.x));
  pixel = vec4(tone(0.1 + 0.4 * onLight + light) + dither(), 1.0) * (cover * color.a);
}
