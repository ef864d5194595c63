// The pixels of a patch from glow_patch.vert that has detail.
#include "common/glow.glsl"
#include "common/glow_paint.glsl"

in vec2 uv;
in float slope;
out vec4 pixel;

void main() {
  pixel = onPaper(glowAt(uv));
  pixel.rgb += (fract(slope) - 0.5) * (1.0 / 255.0);
}
