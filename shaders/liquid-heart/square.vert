// A square round the heart.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"

uniform float reach;  // in the heart's lengths, each way from its origin
out vec2 place;       // from -1 to 1, with y up

void main() {
  place = quadCorner();
  gl_Position = clipPosition(toPixels(place * reach));
}
