// A piece of a trail, which is as soft as it is wide.
#include "common/curve.glsl"

void main() {
  emitCurve(0.8);
}
