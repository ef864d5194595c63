// Soft points of light for a coarse canvas. A vertex shader calls emitSpeck, and pairs with
// speck.frag.
#include "common/built_in.glsl"
#include "common/hash.glsl"
#include "common/quad.glsl"

out vec2 offset;  // from the centre, in radii
out vec4 tint;

// Four numbers from 0 to 1 for this speck, which follow the seed. Each `draw` gives another four.
vec4 speckChance(int draw) {
  uint first = hash(uint(4 * quadIndex() + draw) + hash(uint(chance.w * 1e6)));
  return (255.0 * unpackBytes(first) + unpackBytes(hash(first))) / 256.0;
}

// `share` is a place in the box from 0 to 1, with y up, and `radius` is in CSS pixels. A speck that
// is too small for the canvas is widened and dimmed, so that it gives the same light.
void emitSpeck(vec2 share, float radius, float leastTexels, vec4 color) {
  float drawn = max(radius, leastTexels / pixelRatio);
  offset = quadCorner();
  tint = color * radius * radius / (drawn * drawn);
  vec2 position = share + offset * drawn / boxSize;
  gl_Position = tint.a > FAINTEST ? vec4(2.0 * position - 1.0, 0.0, 1.0) : NOWHERE;
}

// A pale tint of the palette. On a light page a dark speck would look like dirt, so it is white.
vec4 speckColor(float along) {
  vec3 tint = shade(along, 1.0).rgb;
  tint /= max(max(tint.r, tint.g), max(tint.b, 0.01));
  return vec4(mix(tint, vec3(1.0), 0.4 + 0.6 * onLight), 1.0);
}
