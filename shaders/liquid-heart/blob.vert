// A particle in the glow finish, drawn to a square target round the heart.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/glow_range.glsl"

uniform sampler2D blobs;  // position and shine
uniform float radius, glowReach;
out vec2 offset;
out vec2 amounts;

void main() {
  vec4 blob = fetch(blobs, quadIndex());
  vec3 seen = project(blob.xyz);
  offset = quadCorner();
  // In proportion to the radius, so that the sum is the liquid's thickness at any count.
  amounts = vec2(1.0, blob.w) * radius * 0.2 / GLOW_RANGE;
  gl_Position = vec4((seen.xy + offset * radius / seen.z) / glowReach, 0.0, 1.0);
}
