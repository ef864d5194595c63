// The colour of every pair of tones that a plate can hold: the lattices' across, and the sky's up.
#include "lattice/sky.glsl"

uniform vec4 color;  // premultiplied
uniform vec4 skyColor;
uniform vec4 paper;
out vec4 pixel;

void main() {
  vec2 tone = floor(gl_FragCoord.xy) / 255.0;
  float burn = max(tone.y - SKY_FULL, 0.0) / (1.0 - SKY_FULL);
  vec2 cover = vec2(tone.x, min(tone.y / SKY_FULL, 1.0 - tone.x));
  pixel = color * cover.x + skyColor * cover.y;
  // Metal goes toward white where it is brightest, too.
  float white = 0.4 * tone.x * tone.x + 0.9 * burn * cover.y;
  pixel.rgb += (pixel.a - pixel.rgb) * white * pixel.a * (1.0 - onLight);
  pixel += paper * (1.0 - pixel.a);
}
