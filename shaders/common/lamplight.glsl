// For scenes that are made of light, which has no upper bound.
#include "common/built_in.glsl"

// 1 where a headline would stand, and 0 towards the edges.
float headlineAt(vec2 place) {
  vec2 share = place * vec2(1.15, 3.7);
  share *= share;
  float near = bell(0.25 * dot(share, share));
  return near * near * (1.0 - masked);
}

// The strength for `shade`. Where `held` is 1, white text can be read over the most that it gives.
float strengthOf(float light, float held) {
  light *= inversesqrt(1.0 + 11.0 * held * light * light * (1.0 - onLight));
  return 1.22 * sqrt(light / (light + 0.85)) - 0.07 - 0.04 * onLight;
}
