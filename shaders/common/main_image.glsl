// Makes a fragment shader of one of our own scenes' `mainImage`, which comes before it.
#include "common/dither.glsl"

out vec4 pixel;

void main() {
  mainImage(pixel, gl_FragCoord.xy);
  pixel.rgb = min(pixel.rgb + dither() * pixel.a, pixel.a);
}
