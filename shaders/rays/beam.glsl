// The light in the air at a place. Lamp, in scenes/rays/lamp.hpp, explains the uniforms.
#include "common/lamplight.glsl"

uniform vec2 source;
uniform vec2 axis;
uniform float gap;
uniform float reach;
uniform float swing;
uniform float narrowness;
uniform vec4 counts;
uniform float density;

struct Beam {
  float even;    // its light without the shafts
  float shafts;  // what they multiply that by
  float bloom;   // light that scatters round the source
  float near;    // 1 at the source, falling to 0
  float hue;     // from 0 to 1, and different for each shaft
  float held;    // for `strengthOf`
};

Beam beamAt(vec2 place) {
  vec2 from = place - source;
  float radius = length(from);
  float angle = atan(from.x * axis.y - from.y * axis.x, dot(from, axis) + 1e-6);
  float aside = (angle - swing) * narrowness - 0.08 * swings[0].x;
  float cone = bell(aside * aside * (0.5 + 1.2 * aside * aside));

  // Four waves round the source, each bent by a broader one, drift through each other.
  vec4 waves = counts * (angle - 0.25 * swing) + vec4(2.0, 3.0, 4.0, 5.0) * phases[1];
  waves.x = sin(waves.x);
  waves.y = sin(waves.y + 0.6 * waves.x);
  waves.z = sin(waves.z + 1.3 * waves.y);
  waves.w = sin(waves.w + 2.3 * waves.x + 0.8 * waves.z);
  // Near the source, shafts are too close together to draw.
  vec4 clear = radius * radius / (radius * radius + counts * counts * 1.5e-4);
  float haze = sin(2.6 * place.x + 1.3 * place.y + 2.0 * phases[2].x +
                   1.3 * sin(3.3 * place.y - 1.7 * place.x + 3.0 * phases[2].y));
  float travel = max(radius - gap, 0.0) / reach;
  float depth = min(3.0 * density, 1.0) * (0.3 + 0.7 * travel / (travel + 0.25));
  float shaft = dot(waves, clear * vec4(0.4, 0.48, 0.45 + 0.1 * haze, 0.3 - 0.12 * haze));
  shaft *= depth * inversesqrt(1.0 + shaft * shaft);

  // By the middle of the view, even the brightest shaft is dim enough to read over.
  float held = smoothstep(0.15, 1.0, travel);
  // Each shaft has a length of its own.
  travel *= 1.0 - 0.22 * (shaft + 0.4 * depth * waves.y * waves.z * clear.z);
  float near = bell(2.0 * travel);
  float fading = mix(0.2, 0.32, onLight) * bell(0.55 * travel * travel) + 2.6 * near * sqrt(near);
  float bloom = near * (0.1 + 0.5 * near) * (0.15 + 0.85 * sqrt(cone));
  float lit = 1.0 + 0.62 * shaft;
  float hue = sin(2.0 * angle + depth * (0.6 * waves.x + 0.4 * waves.y) + phases[2].z);
  return Beam(cone * fading * (1.0 + 0.35 * haze * (1.0 - near)), lit * lit, bloom, near,
              0.5 + 0.5 * hue, held * held * (1.0 - masked));
}
