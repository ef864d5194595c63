// Spreads the coarse field over every pixel. Grain hides the steps between 8-bit levels.
#include "common/hash.glsl"

uniform sampler2D field;
uniform float grain;
in vec2 uv;
out vec4 pixel;

void main() {
  ivec2 place = ivec2(gl_FragCoord);
  float speck = float(int(hash(uint(place.x + (place.y << 14))))) / 4294967296.0;
  pixel = textureLod(field, uv, 0.0);
  pixel.rgb = min(pixel.rgb + speck * grain * pixel.a, pixel.a);
}
