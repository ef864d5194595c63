// Ordered dithering by Bayer's 8 by 8 matrix. The pattern is fixed to the box, so it cannot crawl.
#include "effects/blocks.glsl"
#include "effects/ink.glsl"

const float STEPS = 2.0;  // from the paper to a half tone, and from that to a full one

float bayer2(vec2 index) {
  index = floor(index);
  return fract(index.x * 0.5 + index.y * index.y * 0.75);
}

vec4 gather(vec2 index) {
  vec4 color = pictureInCells(index + 0.5);
  vec2 tile = mod(index, 8.0);
  float threshold = bayer2(tile) + bayer2(tile / 2.0) / 4.0 + bayer2(tile / 4.0) / 16.0;
  return atStrength(color, floor(toneOf(color) * STEPS + threshold + 1.0 / 128.0) / STEPS);
}
