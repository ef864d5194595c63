// Inks two plates onto the canvas, part of the way from one to the other.
#include "lattice/sky.glsl"

uniform sampler2D older;
uniform sampler2D newer;
uniform float dissolve;
uniform vec4 color;  // premultiplied
uniform vec4 skyColor;
uniform vec4 paper;
out vec4 pixel;

void main() {
  ivec2 texel = ivec2(gl_FragCoord);
  vec2 tone = mix(texelFetch(older, texel, 0).rg, texelFetch(newer, texel, 0).rg, dissolve);
  float burn = max(tone.y - SKY_FULL, 0.0) / (1.0 - SKY_FULL);
  vec2 cover = vec2(tone.x, min(tone.y / SKY_FULL, 1.0 - tone.x));
  pixel = color * cover.x + skyColor * cover.y;
  // Metal goes toward white where it is brightest, too.
  float white = 0.4 * tone.x * tone.x + 0.9 * burn * cover.y;
  pixel.rgb += (pixel.a - pixel.rgb) * white * pixel.a * (1.0 - onLight);
  pixel += paper * (1.0 - pixel.a);
}
