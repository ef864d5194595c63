// A pane of the glass; see shell.hpp.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/heart.glsl"

uniform sampler2D corners;
uniform isampler2D panes;
uniform int firstPane, rings;
out vec3 position;
out vec3 gradient;

void main() {
  ivec2 along = ivec2(max(quadCorner(), 0.0));
  int corner = fetch(panes, firstPane + quadIndex()).x + along.x * (rings + 1) + along.y;
  position = fetch(corners, corner).xyz;
  gradient = heartAt(position).xyz;
  vec3 seen = project(position);
  gl_Position = clipPosition(toPixels(seen.xy)) * seen.z;
}
