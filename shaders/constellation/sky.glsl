// Where a star is on screen, and how it stands to the viewer and the pointer.
#include "common/quad.glsl"

uniform sampler2D stars;  // x, y and z in CSS pixels from the cylinder's centre; w is its traits
uniform vec4 turn;        // cosine and sine of the spin, then of the tilt
uniform float radius;     // of the cylinder
uniform vec4 pointer;     // x, y, strength, and 1 / reach
uniform float clearing;

// x and y in the box, and nearness from 0 at the back to 1 at the front.
vec3 project(vec3 star) {
  vec2 spun = vec2(turn.x * star.x + turn.y * star.z, turn.x * star.z - turn.y * star.x);
  vec2 tilted = vec2(turn.z * star.y + turn.w * spun.y, turn.z * spun.y - turn.w * star.y);
  // The cylinder is shallow at its sides, so depth is measured against what there is of it there.
  float room = radius * radius - 0.75 * spun.x * spun.x;
  float nearness = clamp(0.5 + 0.5 * tilted.y * inversesqrt(room), 0.0, 1.0);
  vec2 place = vec2(spun.x, tilted.x);
  // In a clearing, stars seem to stand at the back.
  nearness *= 1.0 - clearing * (1.0 - smoothstep(0.12, 0.42, length(place / boxSize)));
  return vec3(boxSize * 0.5 + place, nearness);
}

// 1 under the pointer, falling to 0 at its reach.
float attention(vec2 position) {
  vec2 away = (position - pointer.xy) * pointer.w;
  float closeness = max(1.0 - dot(away, away), 0.0);
  return pointer.z * closeness * closeness;
}
