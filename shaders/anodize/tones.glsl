// From the three readings of the field to a colour. Light is summed as log odds, so that it rolls
// off toward black and white and never clips.
#include "common/ramp.glsl"

uniform vec3 metal;  // the `color` option, as log odds
uniform float opacity;
uniform float bloom;  // how much of its hue has come, from 0 to 1
uniform float contrast;
uniform float saturation;
uniform float patina;
uniform float letterLimit;  // the luminance that letters keep clear of; 0 with no mask
uniform vec4 paper;

const vec3 MEAN = vec3(1.0 / 3.0);
const float FIELD_LIGHT = 1.1;
const float FOLD_LIGHT = 1.7;
const float HUE_GAIN = 11.0;
// The greatest length of a hue, in log odds.
const float HUE_LIMIT = 3.8;
// Radians along the ramp, which runs there and back, for the field, the channels' gap and a fold.
const vec3 RAMP_TURNS = vec3(1.5, 0.9, 0.4);
// And for the way across the box, so that every colour shows at every moment.
const vec2 RAMP_SWEEP = vec2(3.6, 2.4);

// A maximum with a rounded corner.
float softMax(float first, float second) {
  return sqrt(length(vec2(first * first, second * second)));
}

// Bends the luminance so that it nears the limit and never crosses it.
vec3 legible(vec3 shade) {
  vec3 light = pow(shade, vec3(2.2)) + 1e-6;
  float luminance = dot(light, LUMINANCE);
  if (onLight > 0.0) {
    // A pale colour is deepened first, or it would darken to grey.
    light *= mix(vec3(1.0), light / max(light.r, max(light.g, light.b)), luminance);
    light *= letterLimit / softMax(dot(light, LUMINANCE), letterLimit);
  } else {
    // Mostly by more of the same colour, and the rest by white.
    float wanted = min(softMax(luminance, letterLimit), 1.0);
    light = min(light * mix(1.0, wanted / luminance, 0.8), 1.0);
    light = 1.0 - (1.0 - light) * (1.0 - wanted) / max(1.0 - dot(light, LUMINANCE), 1e-6);
  }
  return pow(max(light, 1e-6), vec3(1.0 / 2.2));
}

// A dim yellow or orange reads as olive or brown, so it leans to coral as it loses light.
vec3 cleaned(vec3 shade) {
  float yellow = max(min(shade.r, shade.g) - shade.b, 0.0);
  float dim = (1.0 - patina) * (1.0 - smoothstep(0.78, 1.02, shade.r));
  // Lime is left alone.
  dim *= smoothstep(-0.15, 0.0, shade.r - shade.g);
  return min(shade + dim * yellow * vec3(0.8, -0.4, 0.2), 1.0);
}

// The site's colours, lit by the same relief.
vec3 dyed(vec2 place, vec3 channels, float fold, float relief) {
  vec3 turns = vec3(dot(channels, MEAN), channels.r - channels.b, fold);
  vec3 dye =
      rampAt(0.5 + 0.45 * asin(0.95 * sin(dot(turns, RAMP_TURNS) + dot(place, RAMP_SWEEP)))).rgb;
  vec3 odds = log((dye + 0.05) / (1.05 - dye));
  float level = dot(odds, MEAN);
  // Colour gathers in the shadows. A yellow's are shallow and amber, or they would be olive.
  float yellow = max(min(dye.r, dye.g) - dye.b, 0.0);
  float shadow = min(relief, 0.0);
  odds = (odds - level) * (1.0 - 0.12 * shadow) + shadow * yellow * vec3(-0.4, -0.62, 0.0);
  level = letterLimit > 0.0 ? mix(level + 0.3, 0.0, onLight) : level - 0.45 * (1.0 - onLight);
  odds *= letterLimit > 0.0 ? 1.0 + 0.5 * onLight : 1.0;
  return clamp(1.1 / (1.0 + exp(-(level + odds + 0.85 * relief))) - 0.05, 0.0, 1.0);
}

// Premultiplied, and laid over the paper. Equal channels with no bloom give an exact grey.
vec4 toned(vec2 place, vec3 channels, float fold) {
  bool masked = !PLAIN && letterLimit > 0.0;
  // Dark text stands on a light page's field, so that is kept gentle.
  float gentle = masked ? 0.0 : onLight;
  float mean = dot(channels, MEAN);
  vec3 hue = (channels - mean) * HUE_GAIN * saturation;
  hue *= (1.0 - 0.35 * gentle) * inversesqrt(1.0 + dot(hue, hue) / (HUE_LIMIT * HUE_LIMIT));

  // Where red and green are opposed, blue joins them: magenta and teal, and not crimson and grass.
  float opposed = max(-hue.r * hue.g, 0.0);
  hue.b += 1.5 * opposed * opposed / (3.0 + opposed * opposed);

  float level = dot(metal, MEAN);
  float relief = contrast * (FIELD_LIGHT * mean + FOLD_LIGHT * fold) * (1.0 - 0.4 * gentle);
  // The metal's own hue gives way to strong colour, and gathers in the shadows.
  float gathered = clamp(1.0 - 0.3 * relief, 0.7, 1.8);
  vec3 tint = (metal - level) * bloom * gathered / (1.0 + 0.22 * dot(hue, hue));
  // Yellows turn to mud in shadow, so they are lifted, as they are in a real spectrum.
  float lift = 0.3 * max(hue.r + hue.g - hue.b, 0.0) * (1.0 - onLight);
  if (masked) {
    level = mix(0.25, -0.05, onLight);
    hue *= 1.15;
    relief *= mix(0.8, 0.55, onLight);
    tint *= 1.15 + 0.9 * onLight;
  }
  vec3 shade = 1.0 / (1.0 + exp(-(level + relief + lift + hue + tint)));
  // Only on a violet metal. In gold they are meant, and beside a blue's greens coral makes a seam.
  shade = mix(shade, cleaned(shade), smoothstep(0.0, 0.5, min(metal.r, metal.b) - metal.g));
  if (!PLAIN && ramp[0].a > 0.0) {
    shade = mix(shade, dyed(place, channels, fold, relief), ramp[0].a);
  }

  // Letters are solid. The open field is light on a dark backdrop and ink on a light one.
  float most = max(shade.r, max(shade.g, shade.b));
  float least = min(shade.r, min(shade.g, shade.b));
  vec4 paint = onLight > 0.0 ? vec4(shade, 1.0) - least : vec4(shade, most);
  if (masked) {
    paint = vec4(legible(shade), 1.0);
  }
  paint *= opacity;
  return paint + paper * (1.0 - paint.a);
}
