// The pixels of a point of the sky.
#include "lattice/sky.glsl"
in vec2 offset;
in vec3 shape;
out vec4 pixel;

void main() {
  pixel = vec4(shape.xy / SKY_DEPTH * clamp(shape.z - length(offset), 0.0, 1.0), 0.0, 0.0);
}
