// The ink as it is seen. Real ink spreads in sheets, and where one folds away from the eye it has a
// sharp edge with a veil behind. Here a fold lies along each of some levels of either ink, so it is
// as sharp as the screen however coarse the dye is, and the two inks' folds cross.
#include "common/dither.glsl"
#include "fluid/leg.glsl"

uniform sampler2D tones;
uniform float folds;    // for each halving of an ink
uniform vec2 shifts;    // keep each fold on its own water while the ink fades
uniform float veils;    // from 0 to 1
uniform float thinned;  // the share of the ink that is not shown in the middle
in vec2 fromMiddle;

// Keeps the folds few where there is next to no ink.
const float TRACE = 0.006;
// Folds follow the hue a little too, so that fewer close into rings. The renderer has this number.
const float CROSSING = 0.3;
// The density of ink between folds, and what a fold adds: a broad veil, and a rim that soon falls.
const float BODY = 0.16;
const float VEIL = 0.45;
const float RIM = 2.5;
// The rim is down to half after this many CSS pixels and this share of the way to the next fold.
const float RIM_PIXELS = 0.9;
const float RIM_SHARE = 0.018;
const float MEAN_FOLD = 0.52;
const float SMOOTH_BODY = 0.8;
// The size of `tones`. The renderer has it too.
const vec2 TONES = vec2(128, 256);

void main() {
  vec2 ink = max(inks(), 0.0);
  vec2 halvings = log2(ink + TRACE);
  vec2 level = (halvings - CROSSING * halvings.yx) * folds + shifts;
  // This is noisy along a thin thread, so nothing may depend on it alone.
  vec2 steepness = fwidth(level);
  vec2 depth = fract(level);
  vec2 rest = 1.0 - depth;
  vec2 rim = steepness * (RIM_PIXELS * pixelRatio) + RIM_SHARE;
  vec2 fold = rest * (VEIL * rest + RIM * rim / (rim + depth));
  fold *= min(depth / (1.5 * steepness + 0.006), 1.0);
  // Folds that are too close to draw give way to their mean.
  float crowding = min((steepness.x + steepness.y) * 2.3, 1.0);
  float folded = BODY + mix(fold.x + fold.y, 2.0 * MEAN_FOLD, crowding);

  float amount = ink.x + ink.y + 1e-7;
  float middle = max(1.0 - dot(fromMiddle, fromMiddle), 0.0);
  // A root, so that old ink keeps its rims and new ink is not opaque.
  float density = amount * inversesqrt(amount + 0.03) * (1.0 - thinned * middle * middle) *
                  mix(SMOOTH_BODY, folded, veils);
  // Dither of a texel either way hides the table's steps, and the screen's.
  vec2 place = vec2(ink.y / amount, sqrt(density * (1.0 / DENSEST))) + 2.0 * dither();
  pixel = texelFetch(tones, ivec2(clamp(place, 0.0, 0.999) * TONES), 0);
}
