// One triangle that covers the whole surface, with coordinates that span a region of the box.
uniform vec4 region;  // left, top, right and bottom, in CSS pixels
out vec2 uv;          // 0 to 1 across the region, with y down

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  uv = (vec2(corner.x, 1.0 - corner.y) * boxSize - region.xy) / (region.zw - region.xy);
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
