// From the three readings of the field to a colour. Light is summed as log odds, so that it rolls
// off toward black and white and never clips.
uniform vec4 color;
uniform float bloom;  // how much of `color` has come, from 0 to 1
uniform float contrast;
uniform float saturation;
uniform float letterLimit;  // the luminance that letters keep clear of; 0 with no mask
uniform vec4 paper;

const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const vec3 MEAN = vec3(1.0 / 3.0);
const float FIELD_LIGHT = 1.1;
const float FOLD_LIGHT = 1.7;
const float HUE_GAIN = 11.0;
// The greatest length of a hue, in log odds.
const float HUE_LIMIT = 3.8;

// Bends the luminance so that it nears the limit and never crosses it.
vec3 legible(vec3 shade) {
  vec3 light = pow(shade, vec3(2.2));
  float luminance = max(dot(light, LUMINANCE), 1e-6);
  float joined = sqrt(length(vec2(luminance * luminance, letterLimit * letterLimit)));
  if (onLight > 0.0) {
    light *= letterLimit / joined;
  } else {
    // Half by more of the same colour, and the rest by white.
    float wanted = min(joined, 1.0);
    light = min(light * sqrt(wanted / luminance), 1.0);
    light = 1.0 - (1.0 - light) * (1.0 - wanted) / max(1.0 - dot(light, LUMINANCE), 1e-6);
  }
  return pow(max(light, 1e-6), vec3(1.0 / 2.2));
}

// Premultiplied, and laid over the paper. Equal channels with no bloom give an exact grey.
vec4 toned(vec3 channels, float fold) {
  bool masked = letterLimit > 0.0;
  // Dark text stands on a light page's field, so that is kept gentle.
  float gentle = masked ? 0.0 : onLight;
  float mean = dot(channels, MEAN);
  vec3 hue = (channels - mean) * HUE_GAIN * saturation;
  hue *= (1.0 - 0.45 * gentle) * inversesqrt(1.0 + dot(hue, hue) / (HUE_LIMIT * HUE_LIMIT));

  vec3 metal = log((color.rgb + 0.01) / (1.01 - color.rgb));
  float level = dot(metal, MEAN);
  vec3 tint = (metal - level) * bloom / (1.0 + 0.12 * dot(hue, hue));
  float relief = contrast * (FIELD_LIGHT * mean + FOLD_LIGHT * fold) * (1.0 - 0.4 * gentle);
  // Yellows turn to mud in shadow, so they are lifted, as they are in a real spectrum.
  float lift = 0.3 * max(hue.r + hue.g - hue.b, 0.0) * (1.0 - onLight);
  if (masked) {
    level = 0.05;
    relief *= mix(0.8, 0.55, onLight);
    tint *= 1.0 + 1.3 * onLight;
  }
  vec3 shade = 1.0 / (1.0 + exp(-(level + relief + lift + hue + tint)));

  // Letters are solid. The open field is light on a dark backdrop and ink on a light one.
  float most = max(shade.r, max(shade.g, shade.b));
  float least = min(shade.r, min(shade.g, shade.b));
  vec4 paint = onLight > 0.0 ? vec4(shade, 1.0) - least : vec4(shade, most);
  if (masked) {
    paint = vec4(legible(shade), 1.0);
  }
  paint *= color.a;
  return paint + paper * (1.0 - paint.a);
}
