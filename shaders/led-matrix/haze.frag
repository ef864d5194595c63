// The glass: the paper, with the light of nearby LEDs spread over it. There is one texel for each
// gap between four LEDs, so the steps between texels run from LED to LED, where they are hidden.
uniform sampler2D lamps;
uniform float glow;
uniform vec4 paper;
out vec4 pixel;

const float STRENGTH = 0.85;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(lamps, 0));
  vec4 light = vec4(0.0);
  float total = 0.0;
  for (float row = -2.5; row < 3.0; row++) {
    for (float column = -2.5; column < 3.0; column++) {
      vec2 away = vec2(column, row);
      float weight = max(1.0 - dot(away, away) / 12.0, 0.0);
      weight *= weight;
      vec4 lamp = textureLod(lamps, (gl_FragCoord.xy - 0.5 + away) * texel, 0.0);
      // Unlit LEDs give off next to nothing.
      light += lamp * lamp.a * lamp.a * weight;
      total += weight;
    }
  }
  light *= glow * STRENGTH * (1.0 - 0.5 * onLight) / total;
  pixel = light + paper * (1.0 - light.a);
}
