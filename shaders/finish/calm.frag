// Holds each pixel of a crisp scene within its limits. shade.vert has done the rest.
#include "finish/calm.glsl"

in vec4 blended;

void main() {
  vec3 roots = fetchRoots();
  float had = lightnessOf(roots);
  emit(roots, had, limited(had, blended));
}
