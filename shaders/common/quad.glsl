// For the vertex shaders of Program::drawQuads. None of their outputs is `flat`: Metal and Direct3D
// emulate that with a pass over the indices or a geometry shader.

int quadIndex() {
  return gl_VertexID >> 2;
}

// -1 or 1 on each axis.
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}

// A record of a gfx::Table, whose rows are 2048 wide.
#define fetch(table, index) texelFetch(table, ivec2((index) & 2047, (index) >> 11), 0)

// From CSS pixels, with y down from the top left corner of the box.
vec4 clipPosition(vec2 position) {
  return vec4((position / boxSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// Where a quad too faint to see is sent, so that no pixel is spent on it.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);
const float FAINTEST = 0.004;
