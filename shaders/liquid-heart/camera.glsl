// One copy of the heart on screen; see Camera in view.hpp.
uniform vec3 axisX, axisY, axisZ;  // the heart's axes, in the viewer's frame
uniform vec3 eye;                  // in the heart's frame
uniform vec4 placement;            // the origin in CSS pixels, then pixels to a length

vec3 toView(vec3 vector) {
  return mat3(axisX, axisY, axisZ) * vector;
}

// x and y in the heart's lengths on the plane through its origin, and the perspective divisor.
vec3 project(vec3 point) {
  float divisor = 1.0 - dot(point, eye) / dot(eye, eye);
  return vec3(toView(point).xy / divisor, divisor);
}

vec2 toPixels(vec2 projected) {
  return placement.xy + placement.zw * vec2(projected.x, -projected.y);
}
