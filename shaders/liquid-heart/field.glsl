// The liquid as a smooth field; see field.hpp.
uniform highp sampler3D field;
uniform vec3 fieldScale, fieldOffset;
uniform float cell;
uniform float phase;  // 0 to 1, over a period that every rhythm divides

const float SURFACE = 0.42;  // the fullness at which the liquid begins

vec3 inField(vec3 point) {
  return point * fieldScale + fieldOffset;
}

// Fullness, which is 1 in the midst of the liquid, and shine, at a place from `inField`.
vec2 liquidIn(vec3 place) {
  return textureLod(field, place, 0.0).rg * vec2(1.25, 1.0);
}
