// The picture, with as much more contrast as the cover's veil takes away.
#include "finish/soft.glsl"

void main() {
  pixel = vec4((texture(picture, uv).rgb - 0.5 * grain) / (1.0 - grain), 1.0);
}
