// Fluted glass: upright ribs, each a lens that shows a wider strip of the scene than it covers.
#include "effects/effect.glsl"

const float SPREAD = 1.6;   // ribs' widths of the scene that a rib shows, beyond its own
const float BOW = 1.2;      // how far a level line sags across a rib
const float SHADE = 0.45;   // of the scene, at a rib's dark side
const float SHEEN = 0.035;  // the glass's own, which shows where the scene is empty

// Frosts the scene, mostly along the ribs.
vec4 gather(vec2 index) {
  vec2 texel = cells.xy / vec2(textureSize(picture, 0));
  vec2 place = (index + 0.5) * texel;
  return lifted(pictureAround(vec2(place.x, cells.y - place.y), texel * vec2(0.3, 0.8)));
}

vec4 print(vec2 place) {
  float across = fract(place.x / cells.z);
  float side = across - 0.5;
  float rows = cells.y / (boxSize.y * pixelRatio);  // the canvas's, to one of the screen's
  vec4 seen = pictureAt(place + cells.z * side * vec2(SPREAD, BOW * side * rows));
  float seam = step(across * cells.z, pixelRatio);
  float dark = across * across;
  vec4 color = mix(seen, paper, SHADE * dark);
  float sheen = SHEEN * (mix(1.0 - across, dark, onLight) + seam);
  return mix(color, vec4(vec3(1.0 - onLight), 1.0), sheen);
}
