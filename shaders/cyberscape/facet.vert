// A Facet of the sketch: a triangle, as a quad with two corners in one place. Wires cover its outer
// edge, so line.frag is told that it is all inside.
#include "common/line.glsl"
#include "cyberscape/palette.glsl"

uniform sampler2D facets;

void main() {
  int first = quadIndex() * 3;
  vec4 edge = fetch(facets, first);
  vec4 rest = fetch(facets, first + 1);
  vec4 paint = fetch(facets, first + 2);
  bool atMiddle = quadCorner().y > 0.0;
  vec3 corner = atLineEnd() ? vec3(edge.zw, rest.w) : vec3(edge.xy, rest.z);
  vec4 glass = painted(atMiddle ? paint.xyz : vec3(corner.z, 0.0, paint.w));
  across = vec2(0.0, 1.0);
  tint = vec4(glass.rgb, 1.0) * glass.a;
  gl_Position = clipPosition(atMiddle ? rest.xy : corner.xy);
}
