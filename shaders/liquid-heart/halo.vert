// The light that the liquid throws round the heart: an oval of rings, lit at their corners. It
// draws in on each side where the box would cut it, unless the heart itself crosses that side.
#include "common/glow_dither.glsl"
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"

uniform float reach;  // in the heart's lengths, each way from its origin
uniform int rings, spokes;
uniform vec4 halo;  // at its brightest
uniform vec4 paper;
out vec4 tint;

// Beyond this share of its reach, the light is under half of an 8-bit step.
const float VISIBLE = 0.96;

void main() {
  ivec2 corner = ivec2(quadIndex() % rings, quadIndex() / rings) + ivec2(max(quadCorner(), 0.0));
  float angle = radians(360.0) * float(corner.y % spokes) / float(spokes);
  vec2 place = vec2(cos(angle), sin(angle)) * VISIBLE * float(corner.x) / float(rings);
  vec2 room = mix(placement.xy, boxSize - placement.xy, step(0.0, place));
  vec2 whole = reach * placement.zw;
  vec2 crossed = 1.0 - smoothstep(0.85, 1.1, room / placement.zw);
  vec2 away = place * mix(min(room / whole, 1.0), vec2(1), crossed);
  float near = max(1.0 - dot(away, away), 0.0) * float(corner.x < rings);
  tint = halo * near * near * (0.2 + 0.8 * near) * smoothstep(0.04, 0.55, 1.0 - dot(place, place));
  tint += paper * (1.0 - tint.a);
  gl_Position = clipPosition(placement.xy + away * whole);
  emitDither(gl_Position.xy * 0.5 + 0.5);
}
