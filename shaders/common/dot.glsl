// Round, antialiased dots with a soft halo. A vertex shader calls emitDot, and pairs with dot.frag.
#include "common/quad.glsl"

out vec2 offset;  // from the centre, in device pixels
out vec3 shape;   // edge radius, 1 / reach, halo strength
out vec4 tint;

// Lengths are CSS pixels. The colour has straight alpha. The halo fades from `halo` to nothing at
// `haloRadius`. A dot under a pixel wide dims instead of shrinking, so it never shimmers.
void emitDot(vec2 center, float radius, vec4 color, float halo, float haloRadius) {
  float wanted = radius * pixelRatio;
  float drawn = max(wanted, 0.7);
  float alpha = color.a * wanted * wanted / (drawn * drawn);
  float reach = max(drawn + 0.5, halo * alpha > FAINTEST ? haloRadius * pixelRatio : 0.0);
  // The quad ends where dot.frag's halo has fallen under half of an 8-bit step.
  float least = 0.5 * FAINTEST / max(halo * alpha, FAINTEST);
  float lastFade = 0.5 * (sqrt(least * (49.0 * least + 32.0)) - 7.0 * least);
  offset = quadCorner() * max(drawn + 0.5, reach * (1.0 - lastFade));
  shape = vec3(drawn + 0.5, 1.0 / reach, halo);
  tint = vec4(color.rgb, 1.0) * alpha;
  gl_Position = alpha > FAINTEST ? clipPosition(center + offset / pixelRatio) : NOWHERE;
}
