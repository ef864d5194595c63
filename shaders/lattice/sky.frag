// Starts a plate with the sky, under the present light. It dims as the light goes to one side.
#include "lattice/sky.glsl"

uniform sampler2D sky;
uniform vec3 light;
out vec4 pixel;

void main() {
  vec2 sides = texelFetch(sky, ivec2(gl_FragCoord), 0).rg;
  vec3 toLight = normalize(light);
  float tone = mix(sides.x, sides.y, 0.5 + 0.35 * (toLight.x + toLight.y));
  tone *= SKY_DEPTH * (0.8 + 0.25 * toLight.z);
  pixel = vec4(0.0, 1.2 * tone / (1.4 + tone), 0.0, 1.0);
}
