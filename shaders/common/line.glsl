// Antialiased lines of any width. A vertex shader calls emitLine, and pairs with line.frag.
#include "common/quad.glsl"

out vec2 across;  // distance from the middle, and of the edge, in feathers
out vec4 tint;

// Whether this vertex is at the line's `to` end. A shader may give each end its own colour.
bool atLineEnd() {
  return quadCorner().x > 0.0;
}

// Lengths are CSS pixels. The colour has straight alpha. `strongest` is the greater alpha of the
// two ends. Each side fades out over `feather`, or a pixel if that is more. A line narrower than
// that dims instead of thinning.
void emitSoftLine(vec2 from, vec2 to, float width, float feather, vec4 color, float strongest) {
  float wanted = width * pixelRatio;
  float soft = max(feather * pixelRatio, 1.0);
  float drawn = max(wanted, soft);
  float edge = (drawn + soft) * 0.5;
  vec2 along = to - from;
  vec2 normal = vec2(-along.y, along.x) / max(length(along), 1e-4);
  across = vec2(quadCorner().y * edge, edge) / soft;
  tint = vec4(color.rgb, 1.0) * (color.a * wanted / drawn);
  vec2 position = (atLineEnd() ? to : from) + normal * (across.x * soft / pixelRatio);
  gl_Position = strongest * wanted > FAINTEST * drawn ? clipPosition(position) : NOWHERE;
}

void emitLine(vec2 from, vec2 to, float width, vec4 color, float strongest) {
  emitSoftLine(from, to, width, 0.0, color, strongest);
}
