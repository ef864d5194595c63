// A blend of the palette, with sheets of it folded over each other. A "tone" is what `shade` takes:
// a place along the palette, and a strength.
#include "common/built_in.glsl"

uniform float form;  // 0 for pools, 1 for bands and 2 for a glow
uniform vec2 across;
uniform float softness;
uniform float warp;
uniform float scale;
uniform float folds;
uniform float edgeTexels;  // the half width of an edge where it is crispest

struct Fold {
  float cover;   // from 0 beneath the sheet to 1 on it
  float relief;  // from -1 in its shadow to 1 on its rim, and 0 far from both
  float crisp;   // 1 where its edge is sharp, and 0 where that has melted
};

// `depth` is the distance into the sheet, and `slope` its change in a texel. The edge melts as
// `open` goes from 0 to 1.
Fold foldAt(float depth, float slope, float open) {
  float blur = 0.2 * max(softness - 0.4, 0.0) + 0.2 * max(0.6 - folds, 0.0);
  float width = edgeTexels * slope + 0.55 * open * open + blur;
  float squared = depth * depth + width * width;
  float inverse = inversesqrt(squared);
  float side = depth * inverse;
  float near = 1.0 / (1.0 + 2.6 * squared * inverse);
  return Fold(0.5 + 0.5 * side, folds * side * near * near, 1.0 / (1.0 + 40.0 * width * width));
}

float slopeOf(float value) {
  return length(vec2(dFdx(value), dFdy(value)));
}

// Shears along each axis in turn. That bends the plane, but never tears or doubles it.
vec2 warped(vec2 place, float bend) {
  place.x += bend * 0.3 * sin(1.5 * place.y + phases[0].x);
  place.y += bend * 0.22 * (sin(1.7 * place.x + phases[0].y) - 0.6 * swings[0].y);
  place.x += bend * 0.2 * sin(2.6 * place.y + phases[0].z);
  place.y += bend * 0.08 * sin(2.7 * place.x + phases[0].w);
  return place;
}

// How much stronger a lit rim is: it has more light on a dark page, and less ink on a light one.
float sheen() {
  return mix(0.26, -0.32, onLight);
}

// A valley of the first colours runs through the middle, between two sheets of the others.
vec4 pools(vec2 place, float middle, float touch) {
  float tide = sin(1.1 * place.x + 1.3 * place.y + phases[1].x);
  float pool = sin(1.5 * place.x - 0.9 * place.y + 2.0 * phases[2].z);
  float facing = sin(1.25 * place.y);
  float depth = 0.8 * facing * facing - 0.19 + 0.1 * tide - 0.24 * middle;
  float slope = slopeOf(depth);
  // Each edge is crisp about one point, which wanders but stays in view.
  float aside = place.x - 0.5 * swings[1].y - 0.6 * facing * swings[1].z;
  Fold sheet = foldAt(depth, slope, 0.5 - 0.5 * cos(1.5 * aside));
  Fold pleat = foldAt(depth - 0.24 - 0.2 * sin(1.6 * place.x + 2.0 * facing + phases[1].w),
                      1.3 * slope, 0.53 + 0.47 * sin(1.3 * place.x + 2.0 * place.y + phases[2].x));
  float relief = sheet.relief + 0.7 * pleat.relief;
  float light = sheen() * relief + 0.07 * touch;
  float sweep = sin(1.5 * place.x + 0.7 * swings[2].y) * (chance.x < 0.5 ? -1.0 : 1.0);
  vec2 valley = vec2(0.22 + 0.22 * pool - 0.16 * middle,
                     0.68 - mix(0.2, 0.34, onLight) * middle + 0.06 * tide + light);
  vec2 raised =
      vec2(0.45 + 0.22 * facing + 0.25 * sweep + 0.09 * tide + 0.24 * relief,
           mix(0.77, 0.82, onLight) - 0.07 * pool - mix(0.45, 0.2, onLight) * middle + light);
  // Across a melted edge the tones are blended, which keeps the colours vivid. Across a sharp one
  // their colours are, or the edge would be a rainbow.
  vec2 melted = mix(valley, raised, sheet.cover);
  valley = mix(melted, valley, sheet.crisp);
  raised = mix(melted, raised, sheet.crisp);
  return mix(shade(valley.x, valley.y), shade(raised.x, raised.y), sheet.cover);
}

// Each band lies on the one before it, and is a step further along the palette.
vec4 bands(vec2 place, float middle, float touch) {
  float wave = 2.1 * place.y + 0.22 * sin(1.1 * place.x + 1.3 * place.y + phases[1].x) +
               0.25 * sin(3.1 * place.y + 0.5 * place.x + phases[1].z) + chance.x;
  float depth = wave - round(wave);
  float open = 0.42 + 0.42 * sin(1.2 * place.x + 2.4 * wave + phases[1].y);
  Fold band = foldAt(0.5 * depth, 0.5 * slopeOf(wave), open);
  float saw =
      (band.cover - 0.5) * (1.0 - 4.0 * depth * depth) * (1.0 - abs(depth)) * min(folds, 1.5);
  float along = 0.5 + 0.5 * sin(0.55 * (wave + 0.8 * saw - 0.5) + 0.4 * place.x * swings[2].y);
  return shade(along * (0.55 + 0.45 * along),
               0.77 - mix(0.24, 0.34, onLight) * middle + 1.3 * sheen() * saw + 0.07 * touch);
}

// Light rises from the edge, where `place.y` is 0, and a veil of it drifts in front.
vec4 glow(vec2 place, float halfHeight, float touch) {
  float height = place.y / halfHeight + 0.14 * sin(1.5 * place.x + 0.8 * place.y + phases[1].x);
  float depth = 0.45 + 0.2 * sin(2.1 * place.x + phases[2].z) - height;
  Fold veil = foldAt(depth, slopeOf(depth), 0.5 - 0.5 * cos(1.6 * place.x - 1.3 * swings[1].y));
  float rise = max(height + 0.22 - 0.3 * veil.relief, 0.0);
  float near = bell(0.22 * rise * rise);
  float sweep = sin(1.1 * place.x * (chance.x < 0.5 ? -1.0 : 1.0) + swings[2].y);
  return shade(near * near * (0.7 + 0.36 * sweep),
               (0.88 + 0.1 * touch) * near * smoothstep(0.0, 1.3, 2.3 - height));
}

void mainImage(out vec4 color, vec2 at) {
  vec2 here = placeOf(at / iResolution.xy);
  // The cloth swells under the pointer.
  vec2 away = here - placeOf(iPointer);
  float touch = presence * bell(2.0 * dot(away, away));
  vec2 place = here - 0.25 * touch * away;
  place = vec2(place.x * across.y - place.y * across.x, dot(place, across));
  // It is calmest where a headline stands.
  float middle = bell(dot(here * here, vec2(0.5, 2.2))) * (1.0 - masked);
  if (form == 0.0) {
    color = pools(warped(place / scale, warp), middle, touch);
  } else if (form == 1.0) {
    color = bands(warped(place / scale, 0.45 * warp), middle, touch);
  } else {
    float halfHeight = dot(corner, abs(across));
    place = vec2(1.3 * place.x / dot(corner, abs(across.yx)), place.y + halfHeight);
    color = glow(warped(place / scale, 0.4 * warp), halfHeight, touch);
  }
}

#include "common/main_image.glsl"
