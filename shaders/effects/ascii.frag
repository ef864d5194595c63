// Characters of 5 by 7 dots, heavier where the scene is stronger. A dot is whole pixels.
#include "effects/ink.glsl"

const vec2 BOX = vec2(7, 10);  // a character and the space round it, in dots
// A bit a dot in reading order, from the lowest bit: the top four rows, and the other three.
const ivec2 GLYPHS[] = ivec2[](ivec2(0x0, 0x0),         // space
                               ivec2(0x20000, 0x0),     // .
                               ivec2(0x1000, 0x4),      // :
                               ivec2(0x70000, 0x0),     // -
                               ivec2(0xf9080, 0x84),    // +
                               ivec2(0x7c00, 0x1f),     // =
                               ivec2(0x75480, 0x95),    // *
                               ivec2(0x22263, 0x6322),  // %
                               ivec2(0x57d4a, 0x295f),  // #
                               ivec2(0xef62e, 0x782d)   // @
);

// A software GPU copies a whole array to index it by a variable.
ivec2 glyphOf(int number) {
  ivec3 low = ivec3(equal(ivec3(number), ivec3(1, 2, 3)));
  ivec3 middle = ivec3(equal(ivec3(number), ivec3(4, 5, 6)));
  ivec3 high = ivec3(equal(ivec3(number), ivec3(7, 8, 9)));
  return low.x * GLYPHS[1] + low.y * GLYPHS[2] + low.z * GLYPHS[3] + middle.x * GLYPHS[4] +
         middle.y * GLYPHS[5] + middle.z * GLYPHS[6] + high.x * GLYPHS[7] + high.y * GLYPHS[8] +
         high.z * GLYPHS[9];
}

float dotSide() {
  return max(floor(cells.z / BOX.y + 0.5), 1.0);
}

// Alpha is the glyph's number, in 8-bit steps.
vec4 gather(vec2 index) {
  vec2 box = BOX * dotSide();
  vec2 corner = index * box;
  if (corner.x > cells.x || corner.y > cells.y)
    return paper;
  vec4 ink = inkOf(pictureAround(corner + 0.5 * box, 0.25 * box), 0.8);
  return vec4(ink.rgb, min(floor(ink.a * 10.0 + 0.5), 9.0) / 255.0);
}

vec4 print(vec2 place) {
  vec2 dots = place / dotSide();
  vec2 index = floor(dots / BOX);
  vec4 ink = gathered(index);
  ivec2 at = ivec2(dots - index * BOX) - 1;
  ivec2 glyph = glyphOf(int(ink.a * 255.0 + 0.5));
  int bits = at.y < 4 ? glyph.x : glyph.y;
  bool inside = uint(at.x) < 5u && uint(at.y) < 7u;
  return printed(ink, inside ? float(bits >> ((at.y & 3) * 5 + at.x) & 1) : 0.0);
}
