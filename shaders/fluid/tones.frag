// The colour of ink over the background: its hue from left to right, and its density upwards.
#include "common/ramp.glsl"
#include "fluid/range.glsl"

uniform vec4 paper;
in vec2 uv;
out vec4 pixel;

float brightest(vec3 channels) {
  return max(max(channels.r, channels.g), max(channels.b, 0.001));
}

float yellowness(vec3 channels) {
  return max(min(channels.r, channels.g) - channels.b - 0.3, 0.0);
}

void main() {
  float density = pow(max(uv.y - 0.01, 0.0), 2.0) * DENSEST;
  float cover = 1.0 - exp(-2.7 * density);
  float heavy = smoothstep(0.3, 1.9, density);
  // On a dark page thin ink leans to the middle colour, which gives it depth. A dim grey or yellow
  // would only muddy it.
  vec3 middle = rampAt(0.5).rgb;
  float lean = 0.5 * smoothstep(0.2, 0.6, brightest(abs(middle - middle.gbr))) * (1.0 - onLight);
  lean *= 1.0 - smoothstep(0.0, 0.15, yellowness(middle));
  vec4 ink = rampAt(mix(clamp(uv.x * 1.3 - 0.15, 0.0, 1.0), 0.5, lean * exp(-4.0 * density)));

  // Thin light is deeper in hue, and thin dye brighter, since either would else look grey.
  float peak = brightest(ink.rgb);
  vec3 pure = max(ink.rgb / peak, 0.0001);
  vec3 glowing = peak * pow(pure, vec3(2.0 - cover));
  // A dim yellow is olive, so it leans to amber.
  glowing.g -= 0.2 * yellowness(glowing) * (1.0 - heavy);
  glowing = mix(glowing, vec3(1), 0.7 * heavy);
  vec3 staining =
      pow(peak, mix(mix(0.35, 1.0, cover), 1.8, heavy)) * pow(pure, vec3(1.0 + 0.5 * heavy));
  pixel = mix(paper, vec4(mix(glowing, staining, onLight), 1), cover * ink.a);
}
