// Lays gfx::Glow's light over the paper. That costs less than blending.
uniform vec4 strength, paper;

vec4 onPaper(vec4 light) {
  light = min(light * strength, 1.0);
  return light + paper * (1.0 - light.a);
}
