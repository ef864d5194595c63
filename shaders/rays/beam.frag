// Paints the beam: the first colour at its source, and the others along and across its shafts.
#include "rays/beam.glsl"

void mainImage(out vec4 color, vec2 at) {
  Beam beam = beamAt(placeOf(at / iResolution.xy));
  float strength = strengthOf(beam.even * beam.shafts + beam.bloom, beam.held);
  // On a light page the source burns white, and its light shows as a tint round it.
  strength *= 1.0 - 0.7 * onLight * beam.near * beam.near * beam.near * (1.0 - masked);
  color = shade(mix(1.05 - 0.6 * beam.hue, -0.1, beam.near / (0.3 + 0.7 * beam.near)), strength);
}

#include "common/main_image.glsl"
