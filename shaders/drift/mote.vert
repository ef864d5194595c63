// A mote as a quad.
#include "drift/mote.glsl"

out vec2 offset;  // from its middle, where 1 is its outer edge
out vec3 shape;   // the steepness of its edge, how hollow it is, and whether it is a halo

void main() {
  vec4 look = fetch(records, quadIndex() * 2 + 1);
  vec4 mote = emitMote(fetch(records, quadIndex() * 2), look);
  offset = quadCorner();
  shape = vec3(mote.w, look.zw);
  gl_Position = clipPosition(mote.xy + offset * mote.z);
}
