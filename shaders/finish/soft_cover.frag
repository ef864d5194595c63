// Grain alone, as a faint veil of greys.
#include "finish/soft.glsl"

void main() {
  pixel = vec4(vec3(speck()), 1.0) * grain;
}
