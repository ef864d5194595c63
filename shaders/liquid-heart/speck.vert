// A single particle: a drop while it is clear of the liquid, or a sparkle while it is inside.
#include "common/dot.glsl"
#include "common/hash.glsl"
#include "common/wave.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/field.glsl"
#include "liquid-heart/palette.glsl"

uniform sampler2D specks;  // position, then twice the particle's number, plus 1 if it sparkles
uniform float dropFullness;

void main() {
  vec4 speck = fetch(specks, quadIndex());
  uint number = uint(speck.w);
  vec4 traits = unpackBytes(hash(number));
  vec3 seen = project(speck.xyz);
  vec2 liquid = liquidIn(inField(speck.xyz));
  float scale = min(placement.z, placement.w) / seen.z;

  float drop = 1.0 - smoothstep(dropFullness * 0.4, dropFullness * 0.8, liquid.x);
  float near = 1.0 - smoothstep(0.9, 1.1, seen.z);
  float wave = triangleWave(phase * floor(10.0 + 25.0 * traits.z) + traits.w);
  float sparkle = float(number & 1u) * smoothstep(0.55, 0.9, liquid.x) * (0.15 + 0.85 * near) *
                  (0.3 + 0.7 * wave * wave) * (1.0 + 4.0 * liquid.y);
  float big = traits.x * traits.x * traits.x;
  float radius = scale * (drop > 0.0 ? drop * cell * (0.14 + 0.2 * big) : 0.003 + 0.005 * big);
  vec3 paint =
      drop > 0.0 ? tone(1.1 + 0.6 * traits.y - 0.5 * onLight) : mix(glowColor.rgb, vec3(1.0), 0.5);
  emitDot(toPixels(seen.xy), radius, vec4(paint, color.a * (drop > 0.0 ? 1.0 : min(sparkle, 1.0))),
          0.45, radius * 4.0);
}
