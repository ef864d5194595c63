// The colour of each LED, with its brightness as premultiplied alpha.
#include "common/ramp.glsl"
#include "led-matrix/board.glsl"

uniform float fade;  // from the last generation to this one
uniform float tide;
uniform float clearing;
uniform float masked;
uniform vec4 color;
uniform vec4 dimColor;
uniform vec4 hotColor;
uniform sampler2D picture;
uniform sampler2D oldPicture;
uniform vec4 pictureSizes;  // of both, or 0 for none
uniform float pictureFade;
uniform int fit;  // 0 to cover, 1 to contain, -1 to choose
out vec4 pixel;

const float UNLIT = 0.2;
// What the lowest and the highest tide multiply a value by.
const float EBB = 0.08;
const float FLOOD = 1.45;
// No LED is dimmer than these in a letter or in a picture, so that its shape holds.
const float LEAST_IN_LETTERS = 0.33;
const float LEAST_IN_PICTURE = 0.62;
const float BESIDE_LOGO = 0.35;
const float LOGO_SHARE = 0.8;
const vec2 SWEEP = vec2(1.0, 0.3);

// Premultiplied. Beside the picture it is clear.
vec4 pictureAt(sampler2D source, vec2 size) {
  if (size.x == 0.0) {
    return vec4(0.0);
  }
  bool whole = fit < 0 ? textureLod(source, vec2(0.5), 16.0).a < 0.99 : fit == 1;
  vec2 fits = cells / size;
  float cellsPerTexel = whole ? min(fits.x, fits.y) : max(fits.x, fits.y);
  cellsPerTexel *= whole && fit < 0 ? LOGO_SHARE : 1.0;
  vec2 offset = (gl_FragCoord.xy - cells / 2.0) / (size * cellsPerTexel);
  bool inside = max(abs(offset.x), abs(offset.y)) < 0.5;
  return inside ? textureLod(source, offset + 0.5, -log2(cellsPerTexel) - 0.7) : vec4(0.0);
}

void main() {
  vec4 cell = cellAt(ivec2(gl_FragCoord));
  float value = mix(cell.b, cell.g, fade);
  // A touched LED is as bright at any tide.
  float height = tideAt(gl_FragCoord.xy, fade);
  float swell = mix(EBB, FLOOD, smoothstep(-0.75, 0.8, height));
  float untouched = 1.0 - smoothstep(LEAST_VALUE, 1.0, value);
  float swayed = tide * (1.0 - 0.5 * masked) * untouched;
  value = min(value * mix(1.0, swell, swayed), 1.0);
  // The tide bends the clearing's edge too.
  float outward = length(gl_FragCoord.xy / cells - 0.5) + 0.07 * height;
  value *= mix(1.0, smoothstep(0.12, 0.5, outward), clearing * untouched);
  value = mix(value, 1.0, masked * LEAST_IN_LETTERS);

  // The site's colours run across the wall, and bend with the tide.
  vec4 live = rampOr(color, 0.5 + dot(gl_FragCoord.xy / cells - 0.5, SWEEP) + 0.15 * height);
  vec4 shade =
      value < 0.5 ? mix(dimColor, live, 2.0 * value) : mix(live, hotColor, 2.0 * value - 1.0);
  // Brightness is an amount of light, and the root turns that into a level on the screen.
  float brightness = sqrt(mix(UNLIT, 1.0, value));
  float pictured = mix(sign(pictureSizes.z), sign(pictureSizes.x), pictureFade);
  pixel = vec4(shade.rgb, 1.0) * shade.a * brightness;
  pixel *= mix(1.0, mix(BESIDE_LOGO, 1.0, value * value), pictured);

  vec4 shown =
      mix(pictureAt(oldPicture, pictureSizes.zw), pictureAt(picture, pictureSizes.xy), pictureFade);
  shown.rgb = mix(shown.rgb, hotColor.rgb * shown.a, 0.6 * smoothstep(0.75, 1.0, value));
  pixel = pixel * (1.0 - shown.a) + shown * min(LEAST_IN_PICTURE + 0.6 * value, 1.0);
}
