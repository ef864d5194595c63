// The surface of the glass.
#define FORMULA
#define Real float
#define Point vec3
#include "liquid-heart/equation.glsl"

// The gradient is in xyz, and w is negative inside.
vec4 heartAt(vec3 point) {
  float root = pow(heartOffAxis(point) + glassRounding(point.y), 1.0 / 3.0);
  return vec4(heartGradient(point, root, 0.0), heartValue(point, root));
}
