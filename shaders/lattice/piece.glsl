// What the vertex shaders share: the view, the members and the light.
#include "common/quad.glsl"

uniform int firstQuad;
uniform float pixelsPerUnit;  // CSS pixels
uniform sampler2D nodes;
uniform isampler2D members;
uniform float thickness;
uniform float lastStage;  // as the fraction of a node's tag
uniform vec3 light;
uniform vec4 lightRight;
uniform vec4 lightUp;
uniform vec4 lightAhead;
uniform float lightNearest;
uniform float shadowTexel;  // its width at a distance of 1

struct Member {
  vec3 from;
  vec3 to;
  float radius;  // zero until it has grown
  int node;      // the first of its two
};

Member memberAt(int index) {
  ivec2 ends = fetch(members, index).xy;
  vec4 from = fetch(nodes, ends.x);
  vec4 to = fetch(nodes, ends.y);
  float radius = 0.46 * thickness * max(1.2 - 0.1 * floor(from.w), 0.6);
  bool isGrown = max(fract(from.w), fract(to.w)) <= lastStage;
  return Member(from.xyz, to.xyz, isGrown ? radius : 0.0, ends.x);
}

vec3 unit(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-12);
}

// In CSS pixels, with y down.
vec2 inBox(vec2 place) {
  return boxSize * 0.5 + place * vec2(pixelsPerUnit, -pixelsPerUnit);
}

// Clip coordinates in the shadow map.
vec4 seenByLight(vec3 place) {
  vec4 point = vec4(place, 1.0);
  float ahead = dot(point, lightAhead);
  return vec4(dot(point, lightRight), dot(point, lightUp), ahead - 2.0 * lightNearest, ahead);
}
