// A member in the shadow map: a ribbon that faces the light.
#include "lattice/piece.glsl"

void main() {
  Member member = memberAt(firstQuad + quadIndex());
  vec2 corner = quadCorner();
  vec3 place = corner.x > 0.0 ? member.to : member.from;
  vec3 across = unit(cross(member.to - member.from, light - place));
  place += across * corner.y * member.radius;
  gl_Position = member.radius > 0.0 ? seenByLight(place) : NOWHERE;
}
