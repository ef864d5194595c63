// For effects that show a tone by how much of the paper they cover.
#include "effects/effect.glsl"

const float FAINTEST = 0.012;  // leaves the paper bare

float toneOf(vec4 color) {
  return strengthOf(lifted(color)) * smoothstep(FAINTEST, 3.0 * FAINTEST, strengthOf(color));
}

// The colour's hue, standing out from the paper by `strength`.
vec4 atStrength(vec4 color, float strength) {
  return clamp(paper + (color - paper) * strength / max(strengthOf(color), 0.001), 0.0, 1.0);
}

// An opaque ink, and in alpha how heavy a mark to make with it. The ink of a faint colour is
// weaker, down to `weakest`, so that a quiet scene stays quiet. Lightness counts too, or a scene of
// vivid colours would get one mark all over.
vec4 inkOf(vec4 color, float weakest) {
  float tone = toneOf(color);
  vec4 ink = atStrength(color, mix(weakest, 1.0, tone));
  float lightness = dot(abs(atStrength(color, 1.0) - paper).rgb, LUMINANCE);
  return vec4(ink.rgb / max(ink.a, 0.001), pow(tone, 0.8) * mix(0.6, 1.05, lightness));
}

vec4 printed(vec4 ink, float cover) {
  return mix(paper, vec4(ink.rgb, 1.0), cover);
}
