// A Stroke of the sketch. It is drawn three times: into the glow, as a soft sleeve, and as itself.
#include "common/line.glsl"
#include "cyberscape/palette.glsl"

uniform sampler2D strokes;
// The share of its width, the feather, the share of its heat, and 1 to be as strong as its halo.
uniform vec4 pass;

void main() {
  int first = quadIndex() * 3;
  vec4 ends = fetch(strokes, first);
  vec4 start = fetch(strokes, first + 1);
  vec4 end = fetch(strokes, first + 2);
  vec3 paint = (atLineEnd() ? end.xyz : start.xyz) * vec3(1.0, pass.z, 1.0);
  float width = start.w * pass.x * mix(1.0, end.w, pass.w);
  emitSoftLine(ends.xy, ends.zw, width, pass.y, painted(paint), max(start.z, end.z));
}
