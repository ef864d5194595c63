// The light that the liquid throws round the heart, and the liquid itself in the glow finish.
#include "common/dither.glsl"
#include "liquid-heart/palette.glsl"

uniform sampler2D glow;  // see blob.frag
uniform float glowReach;
uniform float filled;
in vec2 place;
out vec4 pixel;

void main() {
  float near = max(1.0 - dot(place, place) / 4.41, 0.0);
  float halo = near * near * near * (0.34 + 0.05 * pulse) * filled * (1.0 - 0.4 * onLight);
  pixel = vec4(color.rgb, 1.0 - addsLight) * halo;
  if (glows) {
    vec2 sum = textureLod(glow, place / glowReach * 0.5 + 0.5, 0.0).rg;
    float light = sum.x * (0.5 + 0.05 * pulse) + 4.0 * sum.y;
    float cover = 1.0 - 1.0 / (1.0 + sum.x * (6.0 + 60.0 * sum.x));
    pixel = mix(pixel, vec4(tone(0.1 + 0.4 * onLight + light), 1.0), cover);
  }
  pixel *= color.a;
  pixel.rgb += dither() * min(pixel.r * 200.0 + pixel.g * 200.0 + pixel.b * 200.0, 1.0);
}
