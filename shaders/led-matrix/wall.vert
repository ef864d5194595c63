// One triangle over the whole surface, with each pixel's place on the wall in three measures.
#include "common/surface.glsl"

uniform vec3 grid;  // the top left corner and the pitch, in CSS pixels
uniform vec2 cells;
out vec2 place;  // in cells
out vec2 lampUv;
out vec2 hazeUv;

void main() {
  place = (emitSurface() - grid.xy) / grid.z;
  lampUv = place / cells;
  hazeUv = (place + 0.5) / (cells + 1.0);
}
