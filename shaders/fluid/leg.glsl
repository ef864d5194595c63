// A leg of the trail, and the dye as it was before it: see cpp/scenes/fluid/trail.hpp.
#include "fluid/range.glsl"

uniform sampler2D leg;
// The two inks, as their high bytes and then their low ones. Filtering is linear, so it keeps them
// apart, and every device can draw to bytes.
uniform sampler2D dye;
uniform vec2 cell;   // its share of the tank
uniform float left;  // of any ink, for having faded during the leg
in vec2 uv;
out vec4 pixel;

// How much of each ink is here at the end of the leg.
vec2 inks() {
  vec4 journey = texture(leg, uv);
  vec4 bytes = texture(dye, uv + (journey.xy - 0.5) * (BACK_RANGE * cell));
  return (bytes.xy + bytes.zw * (1.0 / 255.0) + journey.zw) * left;
}
