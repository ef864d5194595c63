// For scenes that are made of light, which has no upper bound.
#include "common/built_in.glsl"

// 1 where a headline would stand, and 0 towards the edges.
float headlineAt(vec2 place) {
  vec2 share = place / corner * vec2(1.5 * min(corner.x / 1.33, 1.0), 2.8);
  share *= share;
  return bell(0.5 * dot(share, share)) * (1.0 - masked);
}

// The strength for `shade`. Where `held` is 1, white text can be read over the most that it gives.
float strengthOf(float light, float held) {
  light *= inversesqrt(1.0 + 11.0 * held * light * light);
  return 1.22 * sqrt(light / (light + 0.85)) - 0.07 - 0.05 * onLight;
}
