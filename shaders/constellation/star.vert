// A star: most are faint, a few are bright with a halo, and each has its own colour temperature.
#include "common/dot.glsl"
#include "common/hash.glsl"
#include "common/wave.glsl"
#include "constellation/sky.glsl"

uniform vec4 color;
uniform float starSize, warmth, twinkle;
uniform float twinklePhase;  // 0 to 1, over a period that every star's rhythm divides

void main() {
  vec4 star = fetch(stars, quadIndex());
  vec3 place = project(star.xyz);
  vec4 traits = unpackBytes(hash(uint(star.w)));
  float rank = traits.x * traits.x * traits.x * traits.x;
  float brilliance = rank * rank;
  float near = place.z;
  float lit = attention(place.xy);

  float glint =
      1.0 - 0.7 * twinkle *
                smoothstep(0.0, 1.0,
                           triangleWave(twinklePhase * floor(20.0 + 40.0 * traits.z) + traits.w));
  float size = starSize * (0.52 + 0.4 * rank + 0.6 * brilliance) * (0.55 + 0.85 * near + 0.3 * lit);
  // A large star that dimmed would be a grey disc, so it twinkles by its size and halo instead.
  size *= mix(1.0, 0.6 + 0.4 * glint, rank);
  float alpha =
      min((0.32 + 1.2 * near * near + 0.6 * lit) * glint + 0.8 * rank * (0.3 + near), 1.0);
  float halo = ((0.22 * near + 0.9 * brilliance) * near * near + 0.3 * lit) * glint;
  halo = min(halo, 0.9) * (1.0 - 0.85 * onLight) - 0.06;
  float warm = traits.y * 2.0 - 1.0;
  vec3 tint = warm > 0.0 ? vec3(0.12, -0.12, -0.38) : vec3(-0.28, -0.12, 0.12);
  emitDot(place.xy, size,
          vec4(min(color.rgb * (1.0 + warm * warm * warmth * tint), 1.0), color.a * alpha),
          max(halo, 0.0), size * (4.5 + 12.0 * brilliance * near));
}
