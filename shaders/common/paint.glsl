// The colour of a record of gfx::Painter.
#include "common/quad.glsl"
#include "common/ramp.glsl"

uniform sampler2D records;

// Premultiplied. On a dark page it partly adds, so that it glows where it crowds, and a strength
// past 1 burns it towards white.
vec4 paint(float tone, float strength) {
  vec4 color = rampAt(tone);
  float burn = clamp(0.5 * strength - 0.5, 0.0, 0.7) * (1.0 - onLight);
  return vec4(mix(color.rgb, vec3(1.0), burn), 1.0 - 0.4 * addsLight) * color.a *
         min(strength, 1.0);
}
