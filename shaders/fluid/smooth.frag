// Spreads a leg's cells over a finer texture with a quadratic B-spline, so that no edge gets a
// kink.
#include "fluid/range.glsl"

uniform sampler2D cells;
in vec2 uv;
out vec4 pixel;

vec4 blend(vec4 before, vec4 here, vec4 after, float off) {
  return here + 0.5 * ((0.5 - off) * (0.5 - off) * (before - here) +
                       (0.5 + off) * (0.5 + off) * (after - here));
}

#define at(x, y) texelFetchOffset(cells, nearest, 0, ivec2(x, y))
#define row(y) blend(at(-1, y), at(0, y), at(1, y), off.x)

void main() {
  ivec2 size = textureSize(cells, 0);
  vec2 place = uv * vec2(size);
  ivec2 nearest = clamp(ivec2(place), ivec2(1), size - 2);
  vec2 off = place - vec2(nearest) - 0.5;
  vec4 journey = blend(row(-1), row(0), row(1), off.y);
  pixel = vec4(journey.xy / BACK_RANGE + 0.5, journey.zw);
}
