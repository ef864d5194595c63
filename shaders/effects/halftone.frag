// Round dots on a screen at 45 degrees: one at each corner of a cell, and one in its middle.
#include "effects/ink.glsl"

// The index counts half cells. Alpha is the dot's radius, where 1 touches its neighbours.
vec4 gather(vec2 index) {
  vec4 ink = inkOf(pictureAround(index * 0.5 * cells.z, vec2(0.17 * cells.z)), 0.6);
  return vec4(ink.rgb, sqrt(ink.a));
}

vec4 print(vec2 place) {
  vec2 turned = vec2(place.x + place.y, place.x - place.y) / cells.z;
  vec2 nearest = floor(turned + 0.5);
  vec4 ink = gathered(vec2(nearest.x + nearest.y, nearest.x - nearest.y));
  float pitch = 0.7071 * cells.z;
  float radius = ink.a * 0.5 * (pitch - 0.5);
  // A dot under a pixel wide fades away.
  return printed(
      ink, clamp(radius + 0.5 - distance(turned, nearest) * pitch, 0.0, min(2.0 * radius, 1.0)));
}
