// The liquid where it touches the glass. shell.vert has worked out all that changes slowly.
#include "liquid-heart/field.glsl"
#include "liquid-heart/glass.glsl"

in vec3 offCore;
in vec3 depths;  // the light that is even, that of a shaft, and the place across the shafts

const float TAU = 6.2831853;

float coreLight(vec3 past) {
  float core = 1.0 / (1.0 + 3.5 * dot(past, past));
  return core * core * (0.5 + 0.1 * pulse);
}

// Shafts of light that fan out under the waves, from 0 to 1.
float shafts(float across) {
  vec3 wave = sin(across * vec3(23.0, 41.0, 67.0) + phase * TAU * vec3(5.0, -7.0, 9.0));
  float sum = 0.5 + dot(wave, vec3(0.22, 0.17, 0.11));
  return sum * sum * sum;
}

// Light gathers on the side away from the lamp, and at the rim.
float wallLight(Pane pane) {
  float rim = pane.turned * pane.turned;
  return depths.x + coreLight(offCore) + depths.y * shafts(depths.z) * (1.0 - pane.turned) +
         0.7 * smoothstep(0.3, 1.0, dot(pane.facing.xy, vec2(0.62, -0.78))) + 1.2 * rim * rim;
}
