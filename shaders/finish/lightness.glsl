// The square root of an sRGB channel's light, as a parabola that is within 1.4% of any contrast
// ratio and costs no power. This file is both C++ and GLSL: each says what FORMULA is.

const vec3 PARABOLA = vec3(0.0202F, 0.7808F, 0.199F);

FORMULA vec3 rootOf(vec3 color) {
  return PARABOLA.x + (color * (PARABOLA.y + (color * PARABOLA.z)));
}
