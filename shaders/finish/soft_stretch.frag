// Spreads a coarse picture over every pixel. Grain hides the steps between 8-bit levels.
#include "finish/soft.glsl"

void main() {
  pixel = texture(picture, uv);
  pixel.rgb = min(pixel.rgb + (speck() - 0.5) * grain * pixel.a, pixel.a);
}
