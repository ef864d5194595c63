// Breaks the picture up: shifted slices, displaced cells, a red and blue split, scanlines, and
// blocks of colour. Only the blocks add much light; they are small, and stay put through a glitch,
// so that nothing flashes.
#include "common/hash.glsl"
#include "cyberscape/palette.glsl"

uniform sampler2D picture;
uniform float strength;
uniform int pattern;
uniform int beat;
out vec4 pixel;

vec4 dice(vec2 cell, int salt) {
  return unpackBytes(hash(uint(pattern + salt + int(cell.x) * 7919 + int(cell.y) * 104729)));
}

vec4 pictureAt(vec2 place) {
  return textureLod(picture, place / boxSize, 0.0);
}

void main() {
  vec2 place = gl_FragCoord.xy / pixelRatio;
  float band = clamp(boxSize.y / 22.0, 7.0, 40.0);
  // Two rulers of unlike pitch make slices of uneven height.
  float row = floor(place.y / band) + floor(place.y / (band * 1.7));
  vec4 slice = dice(vec2(0.0, row), beat * 31 + 1);
  float torn = step(slice.x, 0.15 + 0.3 * strength);
  vec4 cell = dice(floor(vec2(place.x / 90.0 + row * 0.37, place.y * 3.0 / band)), 0);

  vec2 from = place + vec2((slice.y - 0.5) * 110.0 * strength * torn, 0.0);
  if (cell.x < 0.12 * strength) {
    from = (floor(from / 5.0) + 0.5) * 5.0 + (cell.yz - 0.5) * vec2(60.0, 12.0);
  }
  vec2 split = vec2(strength * (2.0 + 7.0 * slice.z * torn), 0.0);
  vec4 red = pictureAt(from + split);
  vec4 blue = pictureAt(from - split);
  pixel = vec4(red.r, blue.gb, max(red.a, blue.a));

  float scanline = step(fract(place.y / 3.0), 0.34);
  float block = step(1.0 - 0.022 * strength, cell.x) * (0.15 + 0.3 * cell.y);
  vec4 shade = palette(block > 0.0 ? cell.w : slice.w);
  float wash = block * (1.0 - 0.5 * scanline) + scanline * strength * (0.03 + 0.12 * torn);
  pixel = mix(pixel, vec4(shade.rgb, 1.0), wash * shade.a);
}
