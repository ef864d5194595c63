// The metal: one noise field, draped in folds and read at a different time for each channel.
#include "anodize/tones.glsl"
#include "common/simplex.glsl"

uniform vec4 view;          // left, top, right and bottom, in CSS pixels
uniform float featureSize;  // CSS pixels
uniform vec3 laps;          // with `depths`, each channel's place on the field's time axis
uniform vec3 depths;
uniform vec4 swirlPhases;
uniform vec2 foldPhases;
uniform float swirl;
uniform float folds;
uniform float edgeTexels;
uniform vec3 spots[8];  // the pointer's trail: x, y and heat
uniform int spotCount;
uniform float spotRadius;
uniform float warmth;
in vec2 uv;
out vec4 pixel;

const float CELLS_PER_FEATURE = 0.7;
const vec2 ACROSS_FOLDS = vec2(5.2, 7.8);
const vec2 ALONG_FOLDS = vec2(3.4, -2.2);
// The half width of a fold's edge where it is sharpest and softest, in radians of its wave.
const float SHARPEST = 0.08;
const float SOFTEST = 1.0;
// How far along the time axis a fold and the pointer move the field.
const float FOLD_DEPTH = 0.07;
const float WARM_DEPTH = 0.2;

float heatAt(vec2 position) {
  float cold = 1.0;
  for (int index = 0; index < spotCount; index++) {
    vec2 away = (position - spots[index].xy) / spotRadius;
    float near = max(1.0 - dot(away, away), 0.0);
    cold *= 1.0 - 0.35 * spots[index].z * near * near * near;
  }
  return 1.0 - cold;
}

// Shears along each axis in turn. That bends the plane, but never tears or doubles it.
vec2 swirled(vec2 place) {
  place.x += swirl * 0.30 * sin(2.3 * place.y + swirlPhases.x);
  place.y += swirl * 0.28 * sin(2.9 * place.x + swirlPhases.y);
  place.x += swirl * 0.12 * sin(4.7 * place.y + swirlPhases.z);
  place.y += swirl * 0.05 * sin(5.3 * place.x + swirlPhases.w);
  return place;
}

// A rounded sawtooth (the conjugate Poisson kernel): -1 in a fold's shadow, and 1 on its ridge.
float foldAt(vec2 place, float shift) {
  float wave = dot(place, ACROSS_FOLDS) + foldPhases.x + shift;
  float open = 0.5 + 0.5 * sin(dot(place, ALONG_FOLDS) + foldPhases.y);
  // Where the swirl crowds a fold, its edge is kept wide enough not to show the texels.
  float least = edgeTexels * length(vec2(dFdx(wave), dFdy(wave)));
  float width = length(vec2(mix(SHARPEST, SOFTEST, open * open), least));
  float chord = 2.0 * sin(0.5 * wave);
  return 2.0 * width * sin(wave) / (width * width + chord * chord);
}

void main() {
  vec2 position = vec2(uv.x, 1.0 - uv.y) * boxSize;
  float heat = warmth * heatAt(position);
  vec2 place = swirled((position - (view.xy + view.zw) / 2.0) / featureSize);
  float fold = folds * foldAt(place, 0.8 * heat);

  vec3 times = depths + FOLD_DEPTH * fold + WARM_DEPTH * heat;
  place *= CELLS_PER_FEATURE;
  vec3 channels =
      vec3(simplex(vec3(place, times.r), int(laps.r)), simplex(vec3(place, times.g), int(laps.g)),
           simplex(vec3(place, times.b), int(laps.b)));
  pixel = toned(place, channels, fold + 0.5 * heat);
}
