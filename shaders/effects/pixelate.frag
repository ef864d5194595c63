// Flat squares, each of its mean colour.
#include "effects/effect.glsl"

vec4 gather(vec2 index) {
  vec2 corner = index * cells.z;
  if (corner.x > cells.x || corner.y > cells.y)
    return paper;
  return lifted(pictureAround(corner + 0.5 * cells.z, vec2(0.25 * cells.z)));
}

vec4 print(vec2 place) {
  return gathered(place / cells.z);
}
