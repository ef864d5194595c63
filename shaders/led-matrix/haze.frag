// The glass: the paper, with the light of nearby LEDs spread over it, first along the rows and then
// down the columns. There is one texel for each gap between four LEDs, so the steps between texels
// run from LED to LED, where they are hidden.
uniform sampler2D lights;
uniform vec2 along;
uniform float gain;
uniform vec4 paper;
out vec4 pixel;

vec4 lightAt(vec2 place) {
  vec4 light = textureLod(lights, place, 0.0);
  // Unlit LEDs give off next to nothing.
  return light * mix(1.0, light.a * light.a, along.x);
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(lights, 0));
  vec2 gap = (gl_FragCoord.xy - 0.5 * along) * texel;
  vec2 reach = 0.5 * along * texel;
  vec4 light = 0.275 * (lightAt(gap - reach) + lightAt(gap + reach)) +
               0.178 * (lightAt(gap - 3.0 * reach) + lightAt(gap + 3.0 * reach)) +
               0.047 * (lightAt(gap - 5.0 * reach) + lightAt(gap + 5.0 * reach));
  light *= gain;
  pixel = light + paper * (1.0 - light.a);
}
