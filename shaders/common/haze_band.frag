// The pixels of a piece from haze_band.vert.
#include "common/dither.glsl"

in float across;
in vec4 tint;
out vec4 pixel;

void main() {
  float arch = 1.0 - across * across;
  pixel = tint * (arch * arch * (0.4 + 0.6 * arch)) + dither();
}
