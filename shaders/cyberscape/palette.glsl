// The scene's colours, and its clock.
#include "common/ramp.glsl"

uniform vec4 color, linkColor, accentColor;
uniform float rhythm;  // 0 to 1, over a period that everything which repeats divides

// Straight alpha. The hue is from 0 to 1.
vec4 palette(float hue) {
  vec2 shares = clamp(hue * 2.0 - vec2(0.0, 1.0), 0.0, 1.0);
  return rampOr(mix(mix(color, linkColor, shares.x), accentColor, shares.y), hue);
}

// A hue, how white it burns, and its alpha. Ink does not burn.
vec4 painted(vec3 paint) {
  vec4 pure = palette(paint.x);
  return vec4(mix(pure.rgb, vec3(1.0), min(paint.y, 1.0) * (1.0 - onLight)), pure.a * paint.z);
}
