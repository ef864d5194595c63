// A patch of gfx::Glow over the paper. Most of a glow is so smooth that a patch's corners can
// colour it, and only the other patches read it at each pixel. Each kind has a draw of its own.
#include "common/glow_dither.glsl"
#include "common/glow_paint.glsl"
#include "common/quad.glsl"

uniform sampler2D levels;  // their sum, which has finer steps than `glow`
uniform float gain;
uniform vec2 patches;
uniform bool drawsSmooth;
out vec2 uv;
out vec4 tint;

const float TOLERANCE = 0.6 / 255.0;

float largest(vec4 color) {
  return max(max(color.r, color.g), max(color.b, color.a));
}

vec4 lightAt(vec2 place) {
  return textureLod(levels, place / patches, 0.0) * gain;
}

// Twice how far the middle of an edge is from the mean of its ends.
vec4 sag(vec4 from, vec4 to, vec2 middle) {
  return abs(from + to - 2.0 * lightAt(middle));
}

void main() {
  int columns = int(patches.x);
  vec2 low = vec2(quadIndex() % columns, quadIndex() / columns);
  const vec3 STEP = vec3(0.0, 0.5, 1.0);
  vec4 first = lightAt(low);
  vec4 right = lightAt(low + STEP.zx);
  vec4 above = lightAt(low + STEP.xz);
  vec4 last = lightAt(low + 1.0);
  vec4 bend = max(sag(first, right, low + STEP.yx), sag(first, above, low + STEP.xy));
  bend = max(bend, max(sag(right, last, low + STEP.zy), sag(above, last, low + STEP.yz)));
  float error = 0.5 * largest(max(bend, sag(right, above, low + 0.5)) * strength);
  bool isDark = largest(max(max(first, right), max(above, last)) * strength) < 0.25 * TOLERANCE;

  vec2 corner = max(quadCorner(), 0.0);
  uv = (low + corner) / patches;
  tint = onPaper(mix(mix(first, right, corner.x), mix(above, last, corner.x), corner.y));
  emitDither(uv);
  // The kinds overlap, since two programs may round differently.
  bool isDrawn = drawsSmooth ? error < 1.01 * TOLERANCE && !isDark : error > TOLERANCE;
  gl_Position = isDrawn ? vec4(uv * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
}
