// A curtain's light, and that times its place along the palette.
#include "aurora/curtain.glsl"

uniform float rays;
in vec4 cloth;
in vec2 weave;
out vec4 pixel;

// Radians to a unit of place, and multiples of a phase, for four sizes of ray.
const vec4 CLOSENESS = vec4(13.0, 37.3, 83.0, 149.0);
const vec4 DRIFT = vec4(3.0, 5.0, 8.0, 11.0);

void main() {
  // Each wave is bent by a broader one, so that no two rays are alike.
  vec4 waves = CLOSENESS * cloth.x + DRIFT * phases[2];
  waves.x = sin(waves.x);
  waves.y = sin(waves.y + 1.7 * waves.x);
  waves.z = sin(waves.z + 1.1 * waves.y);
  waves.w = sin(waves.w + 3.0 * waves.x);
  float ray = rays * weave.x * dot(waves, vec4(0.4, 0.42, 0.45, 0.42 + 0.2 * waves.y));

  // A brighter ray hangs lower and reaches higher.
  float rise = cloth.y + 0.01 * ray;
  float above = max(rise, 0.0) * max(1.0 - 0.5 * ray, 0.3);
  float top = 1.0 - cloth.y * abs(cloth.y);
  float body = (1.2 * bell(90.0 * above * above) + 0.5 / (1.0 + 7.0 * above)) * top * top;
  float skirt = min(1.0 + cloth.y / SKIRT, 1.0);
  float lit = 1.0 + 0.3 * ray;
  float hem = smoothstep(-weave.y, weave.y, rise);
  float light = cloth.z * body * mix(0.13 * skirt * skirt * skirt, lit * lit, hem);
  pixel = light / HEADROOM * vec4(1.0, max(cloth.w + 1.6 * rise - 0.1, 0.0), 0.0, 0.0);
}
