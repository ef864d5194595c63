// One triangle over the whole surface, with each pixel's place on the wall in three measures.
uniform vec3 grid;  // the top left corner and the pitch, in CSS pixels
uniform vec2 cells;
out vec2 place;  // in cells
out vec2 lampUv;
out vec2 hazeUv;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  place = (vec2(corner.x, 1.0 - corner.y) * boxSize - grid.xy) / grid.z;
  lampUv = place / cells;
  hazeUv = (place + 0.5) / (cells + 1.0);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
