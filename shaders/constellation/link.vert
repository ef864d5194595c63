// A link: it fades with length, dims with depth, and brightens near the pointer.
#include "common/line.glsl"
#include "constellation/sky.glsl"

uniform isampler2D links;
uniform vec4 linkColor;
uniform float linkWidth;
uniform float linkDistance;

float brightness(vec3 place) {
  float near = place.z * place.z;
  return 0.05 + 0.07 * onLight + 0.95 * near * place.z + (0.35 + 0.6 * near) * attention(place.xy);
}

void main() {
  ivec2 ends = fetch(links, quadIndex()).xy;
  vec3 first = fetch(stars, ends.x).xyz;
  vec3 second = fetch(stars, ends.y).xyz;
  vec3 from = project(first);
  vec3 to = project(second);

  // Most links are nearly as long as they may be, so the fade is kept for the last stretch.
  float slack = 1.0 - distance(first, second) / linkDistance;
  float strength = linkColor.a * smoothstep(0.0, 0.14, slack) * (0.75 + 0.6 * slack);
  vec2 alphas = min(strength * vec2(brightness(from), brightness(to)), 1.0);
  vec4 paint = vec4(linkColor.rgb, atLineEnd() ? alphas.y : alphas.x);
  emitLine(from.xy, to.xy, linkWidth, paint, max(alphas.x, alphas.y));
}
