// A square round the heart, for its halo.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"

out vec2 place;  // in the heart's lengths from its origin, with y up

void main() {
  place = quadCorner() * 2.1;
  gl_Position = clipPosition(toPixels(place));
}
