// Paints the curtains' light, over a faint glow of the air.
#include "aurora/curtain.glsl"
#include "common/lamplight.glsl"

uniform sampler2D light;
uniform float position;

void mainImage(out vec4 color, vec2 at) {
  vec2 share = at / iResolution.xy;
  vec2 place = placeOf(share);
  float rise = place.y / corner.y - (2.0 * position - 1.0);
  float air = 0.028 * bell(0.7 * rise * rise);
  vec2 gathered = HEADROOM * textureLod(light, share, 0.0).xy + air * vec2(1.0, 0.5 + 0.3 * rise);
  color = shade(gathered.y / gathered.x, strengthOf(gathered.x, headlineAt(place)));
}

#include "common/main_image.glsl"
