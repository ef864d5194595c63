// Shades and limits a soft scene, whose few pixels can afford to keep their colours rich.
#include "finish/calm.glsl"

uniform sampler2D cells;
uniform vec4 ink;
uniform vec2 pivots;
in vec2 uv;

// Darkened evenly, a pale colour turns to mud, a yellow to olive and a white to grey. So as it
// loses light a colour gains dye, a yellow leans to amber, and a white takes on the scene's `ink`.
const float DYE = 1.0;
const float AMBER = 0.36;
const float TINT = 0.5;
// It keeps this share of the ink's yellowness, though, so that a site's yellow is still its own.
const float KEPT_YELLOW = 0.81;

// Green, as a share of the way from blue up to red.
float yellownessOf(vec3 color) {
  return (color.g - color.b) / max(color.r - color.b, 0.01);
}

vec3 deepened(vec3 roots, float loss) {
  vec3 hue = roots / largest(roots);
  float whiteness = 1.0 - largest(1.0 - hue);
  hue *= mix(vec3(1.0), ink.rgb, loss * TINT * whiteness * whiteness);
  hue /= largest(hue);
  float least = min(yellownessOf(hue), KEPT_YELLOW * yellownessOf(ink.rgb));
  hue.g *= 1.0 - loss * AMBER * max(min(hue.r, hue.g) - hue.b, 0.0);
  vec3 dye = mix(vec3(1.0), hue, loss * loss * DYE * (0.15 + 0.85 * whiteness));
  hue *= dye * dye * dye;
  hue.g = max(hue.g,
              mix(hue.b, hue.r, clamp(least, 0.0, KEPT_YELLOW)) * step(hue.b, min(hue.r, hue.g)));
  return hue;
}

// How much is taken from a lightness that is `beyond` its pivot, where the most that there is
// `room` for loses `share`. The curve is rational, and leaves what is near the pivot as it is.
float shade(float beyond, float room, float share) {
  float taken = share * max(beyond, 0.0) / max(room, 1e-3);
  return beyond * taken / (1.0001 - share + taken);
}

void main() {
  vec3 roots = fetchRoots();
  vec4 cell = texture(cells, uv);
  float had = lightnessOf(roots);
  float wanted = limited(
      had - shade(had - pivots.x, 1.0 - pivots.x, cell.r) + shade(pivots.y - had, pivots.y, cell.g),
      cell);
  emit(wanted < had ? deepened(roots, 1.0 - wanted * wanted / (had * had)) : roots, had, wanted);
}
