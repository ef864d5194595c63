// A Node of the sketch.
#include "common/dot.glsl"
#include "cyberscape/palette.glsl"

uniform sampler2D nodes;
uniform float glow;

void main() {
  vec4 form = fetch(nodes, quadIndex() * 2);
  vec4 paint = fetch(nodes, quadIndex() * 2 + 1);
  emitDot(form.xy, form.z, painted(paint.xyz), min(paint.w * glow, 1.0), form.w);
}
