// Flat squares, each of its mean colour.
#include "effects/blocks.glsl"

vec4 gather(vec2 index) {
  vec2 corner = index * cells.z;
  if (corner.x > cells.x || corner.y > cells.y)
    return paper;
  return lifted(0.25 * (pictureInCells(index + 0.25) + pictureInCells(index + vec2(0.25, 0.75)) +
                        pictureInCells(index + 0.75) + pictureInCells(index + vec2(0.75, 0.25))));
}
