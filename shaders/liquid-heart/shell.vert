// The glass: rings round the z axis, each pushed out from the origin until it meets the surface.
#include "common/quad.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/heart.glsl"

uniform int rings, columns;
out vec3 position;
out vec3 gradient;

const float PI = 3.14159265;

void main() {
  // The far lobe comes first, since the near one may cover it.
  int column = quadIndex() / rings;
  vec2 grid = vec2(eye.x > 0.0 ? column : columns - 1 - column, quadIndex() % rings);
  grid =
      (grid + 0.5 + 0.5 * quadCorner()) / (vec2(0.5, 1.0) * vec2(columns, rings)) - vec2(1.0, 0.5);
  // Columns crowd into the cleft and the tip.
  float around = PI * grid.x - 0.27 * sin(2.0 * PI * grid.x);
  float depth = -PI * grid.y;
  vec3 ray = vec3(vec2(sin(around), cos(around)) * cos(depth), sin(depth) / 1.5);

  // Newton's method.
  position = ray;
  for (int pass = 0; pass < 3; ++pass) {
    vec4 here = heartAt(position);
    position -= ray * here.w / dot(here.xyz, ray);
    gradient = here.xyz;
  }
  vec3 seen = project(position);
  gl_Position = clipPosition(toPixels(seen.xy)) * seen.z;
}
