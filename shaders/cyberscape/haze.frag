// Three slow pools of colour, and one under the pointer. It is drawn into the glow's small target,
// whose blur turns the dither into smooth shades.
#include "common/dither.glsl"
#include "common/wave.glsl"
#include "cyberscape/palette.glsl"

uniform float strength;
uniform vec3 lamp;  // x, y and strength
uniform float start;
in vec2 uv;
out vec4 pixel;

vec4 pool(vec4 shade, vec2 away) {
  float fade = max(1.0 - dot(away, away), 0.0);
  // Squared, a dim light keeps its saturation.
  return vec4(mix(shade.rgb * shade.rgb, shade.rgb, onLight), 1.0) * (shade.a * fade * fade * fade);
}

void main() {
  vec3 sway = triangleWave(rhythm * vec3(3.0, 4.0, 5.0) + start * vec3(0.37, 0.61, 0.83));
  sway = smoothstep(0.0, 1.0, sway) * 0.3;
  // In a strip the pools run its full height, and in a tall box its full width.
  vec2 shape = clamp(boxSize / boxSize.yx * vec2(1.0, 4.0), 0.55, 1.0);
  vec4 light = 0.17 * pool(linkColor, (uv - vec2(0.35 + sway.x, 1.1)) * shape * vec2(1.1, 0.85));
  light += 0.11 * pool(palette(0.17), (uv - vec2(sway.y - 0.1, -0.05)) * shape * vec2(1.6, 1.1));
  light += 0.11 * pool(palette(0.82), (uv - vec2(1.1 - sway.z, 0.05)) * shape * vec2(1.8, 1.1));
  light += 0.2 * lamp.z * pool(linkColor, (vec2(uv.x, 1.0 - uv.y) * boxSize - lamp.xy) / 260.0);
  pixel = light * strength * (0.4 + 0.6 * shape.x * shape.y) * (1.0 - 0.4 * onLight) + dither();
}
