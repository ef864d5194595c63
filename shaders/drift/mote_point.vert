// A small mote as a point, which is one vertex and not four.
#include "drift/mote.glsl"

uniform vec2 targetSize;
out vec4 speck;  // its middle in the target's pixels, 1 / its reach, and the steepness of its edge

void main() {
  vec4 mote = emitMote(fetch(records, gl_VertexID * 2), fetch(records, gl_VertexID * 2 + 1));
  gl_Position = clipPosition(mote.xy);
  gl_PointSize = 2.0 * mote.z * pixelRatio;
  speck = vec4((gl_Position.xy * 0.5 + 0.5) * targetSize, 2.0 / gl_PointSize, mote.w);
}
