// The light that gathers along a ray through the liquid: its shine, and a glow at its core.
#include "liquid-heart/field.glsl"

uniform float level;
uniform vec3 roomUp;

const float BEND = 0.8;  // 1 / the index of refraction

// The way across the ellipsoid that fits the heart where it has this gradient.
float chordAlong(vec3 ray, vec3 gradient) {
  return max(-dot(gradient, ray), 0.0) / (1.0 + 1.25 * ray.z * ray.z);
}

float shineAlong(vec3 from, vec3 ray, float span) {
  float shine = 0.0;
  float thin = 0.0;
  vec3 stride = ray * fieldScale * (0.2 * span);
  vec3 place = inField(from) + 0.5 * stride;
  for (float weight = 1.0; weight > 0.4; weight -= 0.17) {
    vec2 here = liquidIn(place);
    shine += here.y * weight;
    thin += max(0.9 - here.x, 0.0);
    place += stride;
  }
  return 1.7 * shine / (1.0 + 0.5 * shine) + 0.16 * thin;
}

// Its length is how far the ray passes from the core.
vec3 pastCore(vec3 from, vec3 ray) {
  return cross(roomUp * (0.6 * level - 0.3) - from, ray);
}
