// A pane of the glass, and the light in the liquid behind its corners; see shell.hpp.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/heart.glsl"
#include "liquid-heart/inner_light.glsl"

uniform sampler2D corners;
uniform sampler2D panes;  // its first corner, and its clearance
uniform int firstPane, rings;
out vec3 position;
out vec3 gradient;
out vec3 offCore;
out vec3 depths;
out float clearance;

void main() {
  ivec2 along = ivec2(max(quadCorner(), 0.0));
  vec2 pane = fetch(panes, firstPane + quadIndex()).xy;
  position = fetch(corners, int(pane.x) + along.x * (rings + 1) + along.y).xyz;
  gradient = heartAt(position).xyz;
  vec3 seen = project(position);
  gl_Position = clipPosition(toPixels(seen.xy)) * seen.z;

  vec3 ray = normalize(position - eye);
  vec3 bent = refract(ray, normalize(gradient), BEND);
  float span = 0.35 + 0.75 * chordAlong(ray, gradient);
  float below = max(level - dot(position, roomUp), 0.0);
  float daylight = 1.0 / (1.0 + 4.0 * below * below);
  vec3 back = toView(position + bent * span * 0.6);
  offCore = pastCore(position, bent);
  depths = vec3(shineAlong(position, bent, span) + 0.14 * daylight, 0.6 * daylight,
                (back.x + 0.5) / (2.6 - back.y));
  clearance = pane.y - distance(position, eye);
}
