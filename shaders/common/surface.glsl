// For the vertex shaders of Program::drawFullSurface: one triangle that covers the whole surface.

// Places this vertex, and returns where it is in the box, in CSS pixels with y down.
vec2 emitSurface() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
  return vec2(corner.x, 1.0 - corner.y) * boxSize;
}
