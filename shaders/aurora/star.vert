// A few stars, which twinkle slowly and are lost where the curtains are bright.
#include "common/lamplight.glsl"
#include "common/speck.glsl"

uniform sampler2D light;
uniform float texel;  // CSS pixels, while the scene moves

void main() {
  vec4 luck = speckChance(0);
  vec2 share = ((2.0 * luck.xy - 1.0) * corner - placing.zw) / placing.xy;
  // In the middle of a texel, a star is as sharp as the canvas allows. A still keeps that place.
  vec2 texels = round(boxSize / texel);
  share = (floor(share * texels) + 0.5) / texels;
  share = (floor(share * iResolution.xy) + 0.5) / iResolution.xy;
  float size = luck.z * luck.z * luck.z;
  float twinkle = 0.8 + 0.2 * sin(TAU * luck.w + round(10.0 + 14.0 * luck.w) * phases[3].x);
  float bright = (0.2 + 0.65 * size) * twinkle / (1.0 + 24.0 * textureLod(light, share, 0.0).x);
  bright *= 1.0 - 0.8 * headlineAt(placeOf(share));
  emitSpeck(share, texel * (0.8 + 0.3 * size), 1.0, speckColor(luck.w) * bright);
}
