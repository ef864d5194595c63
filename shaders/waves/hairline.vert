// A piece of one line, which has crisp sides at any width.
#include "common/curve.glsl"

void main() {
  emitCurve(0.0);
}
