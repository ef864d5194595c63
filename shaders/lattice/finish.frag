// Finishes a plate: adds the bloom, and trims it to the view.
#include "common/dither.glsl"
#include "common/glow.glsl"

uniform sampler2D draft;
uniform float bloom;
uniform vec2 view;
uniform float pixelsPerUnit;
in vec2 uv;
out vec4 pixel;

const vec2 HAZE = vec2(0.75, 2.6);  // around the lattices, and around the sky

void main() {
  vec2 tone = texelFetch(draft, ivec2(gl_FragCoord), 0).rg;
  // A steeper middle keeps crowds of members from turning to grey.
  tone.x = mix(tone.x, smoothstep(0.0, 0.9, tone.x), 0.35);
  tone += (1.0 - tone) * min(bloom * HAZE * glowAt(uv).rg, 1.0) + dither();
  vec2 outside = abs(uv - 0.5) * boxSize - 0.5 * view * pixelsPerUnit;
  pixel = max(outside.x, outside.y) < 0.0 ? tone.xyxy : vec4(0.0);
}
