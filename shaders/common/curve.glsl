// Pieces of line from core/strokes.hpp. A vertex shader calls emitCurve, and pairs with curve.frag.
// A quad's corners follow from one knot alone, so neighbours meet with no crack or overlap.
#include "common/paint.glsl"

out vec4 curve;  // share of the chord; then in feathers: offset from it, bend, and the line's edge
out vec4 tint;

// Each side fades out over this share of the width, or about a pixel if that is more. A line
// narrower than that dims instead of thinning.
void emitCurve(float softness) {
  int first = quadIndex() * 4;
  vec2 corner = quadCorner();
  vec4 from = fetch(records, first);
  vec4 to = fetch(records, first + 2);
  vec4 look = fetch(records, first + 2 + int(corner.x));
  vec4 own = corner.x > 0.0 ? to : from;

  float span = distance(from.xy, to.xy) + 1e-3;
  vec2 along = (to.xy - from.xy) / span;
  vec2 normal = vec2(-along.y, along.x);
  float feather = max(softness * look.z, 1.15 / pixelRatio);
  float drawn = max(look.z, feather);
  float edge = 0.5 * (drawn + feather);
  float side = dot(own.zw, along) < 0.0 ? -corner.y : corner.y;
  vec2 place = own.xy + vec2(-own.w, own.z) * (side * (edge + look.w));

  vec2 runs = vec2(dot(from.zw, along), dot(to.zw, along));
  vec2 slopes = vec2(dot(from.zw, normal), -dot(to.zw, normal)) * runs / max(runs * runs, 0.5);
  float share = dot(place - from.xy, along) / span;
  float bend = span * mix(slopes.x, slopes.y, share);
  curve = vec4(share, vec3(dot(place - from.xy, normal), bend, edge) / feather);
  tint = paint(look.x, look.y) * look.z / drawn;
  gl_Position = clipPosition(place);
}
