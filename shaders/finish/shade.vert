// The broad shade of a crisp scene, as a mesh whose corners say how far to blend. So no pixel
// reads a texture.
#include "common/quad.glsl"

uniform sampler2D cells;
uniform int side;  // quads each way
out float share;

void main() {
  vec2 uv = (vec2(quadIndex() % side, quadIndex() / side) + 0.5 + 0.5 * quadCorner()) / float(side);
  vec4 cell = texture(cells, uv);
  share = max(cell.r, cell.g);
  gl_Position = clipPosition(uv * boxSize);
}
