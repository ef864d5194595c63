// The heart's equation; see heart.hpp.

// The gradient is in xyz, and w is negative inside.
vec4 heartAt(vec3 point) {
  vec3 square = point * point;
  float rounding = 3e-4 + 3e-3 * clamp(point.y, 0.0, 1.0);  // glassRounding
  float root = pow(square.x + square.z * 0.1125 + rounding, 1.0 / 3.0);
  float pinch = point.y / (root * root);
  return vec4(point.x * (2.0 - pinch / 1.5), 2.0 * point.y - root, point.z * (4.5 - pinch * 0.075),
              square.x + square.y + square.z * 2.25 - 1.0 - point.y * root);
}
