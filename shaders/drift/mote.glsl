// A Mote of cpp/scenes/drift/lens.hpp.
#include "common/paint.glsl"

out vec4 tint;

// Sets the tint. Returns its place, how far it reaches, and how steep its edge is over that reach.
// One under a pixel wide dims instead of shrinking, so it never shimmers.
vec4 emitMote(vec4 disc, vec4 look) {
  float radius = max(disc.z, 0.75 / pixelRatio);
  float feather = max(disc.w, 1.4 / pixelRatio);
  float reach = radius + 0.5 * feather;
  tint = paint(look.x, look.y) * (disc.z * disc.z / (radius * radius));
  return vec4(disc.xy, reach, reach / feather);
}
