// Motes that drift for a while and fade. They shine only where the light falls on them.
#include "common/speck.glsl"
#include "rays/beam.glsl"

void main() {
  vec4 luck = speckChance(0);
  vec4 more = speckChance(1);
  float age = fract(luck.z + 3.0 * phases[3].x / TAU);
  vec2 wander = sin(TAU * more.xy + 3.0 * phases[3].yz);
  vec2 pixels = (age - 0.5) * vec2(160.0 * (more.x - 0.4), 120.0 * (more.y - 0.7)) + 16.0 * wander;
  float near = luck.w * luck.w * luck.w * luck.w;
  vec2 place = (2.0 * luck.xy - 1.0) * corner +
               (pixels * (0.6 + 0.6 * near) - 30.0 * near * (iPointer - 0.5)) / unit;
  Beam beam = beamAt(place);
  float light = beam.even * beam.shafts * beam.shafts;
  float glint = 0.65 + 0.35 * sin(TAU * more.z + round(6.0 + 10.0 * more.w) * phases[3].w);
  float bright = light / (light + 0.12) * glint * smoothstep(0.0, 0.15, min(age, 1.0 - age));
  bright *= 1.0 - 0.85 * headlineAt(place);
  emitSpeck((place - placing.zw) / placing.xy, 3.6 + 6.0 * near, 1.7,
            speckColor(0.5 + 0.5 * more.w) * bright * (0.75 - 0.58 * near));
}
