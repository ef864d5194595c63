// For effects whose cells are flat squares. The scene spans a whole number of cells, so the picture
// is the same whether a cell is printed or is one pixel that the browser enlarges.
#include "effects/effect.glsl"

// The place is in cells.
vec4 pictureInCells(vec2 place) {
  vec2 share = place / ceil((cells.xy - 0.5) / cells.z);
  return textureLod(picture, vec2(share.x, 1.0 - share.y), 0.0);
}

vec4 print(vec2 place) {
  return gathered(place / cells.z);
}
