// What both ways to calm share. They work on the square roots of light, and keep a pixel's hue.
#define FORMULA
#include "finish/lightness.glsl"

uniform sampler2D picture;
uniform vec4 backdrop;
out vec4 pixel;

// The share of a gain in light that comes as white, so that a near black does not turn vivid.
const float WHITE = 0.3;

float largest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

// Fetches this pixel, and gives its roots as it is seen over the backdrop.
vec3 fetchRoots() {
  pixel = texelFetch(picture, ivec2(gl_FragCoord), 0);
  return rootOf(min(pixel.rgb + backdrop.rgb * (1.0 - pixel.a), 1.0));
}

float lightnessOf(vec3 roots) {
  return sqrt(dot(roots * roots, LUMINANCE));
}

// Where light and dark text are neighbours and their limits cross, the stronger one holds.
float limited(float lightness, vec4 cell) {
  return cell.a > cell.b ? max(lightness, cell.a) : min(lightness, 1.0 - cell.b);
}

// Makes the pixel that colour at the `wanted` lightness, unless that is the one that it `had`.
void emit(vec3 roots, float had, float wanted) {
  float luminance = wanted * wanted;
  vec3 light = roots * roots + WHITE * max(luminance - had * had, 0.0);
  light *= min(luminance / dot(light, LUMINANCE), 1.0 / largest(light));
  float reached = dot(light, LUMINANCE);
  light += (1.0 - light) * ((luminance - reached) / (1.0001 - reached));
  vec3 rise = max(sqrt(abs(light)) - PARABOLA.x, 0.0);
  vec3 seen =
      (sqrt(PARABOLA.y * PARABOLA.y + 4.0 * PARABOLA.z * rise) - PARABOLA.y) * (0.5 / PARABOLA.z);

  // A see-through pixel becomes only as opaque as it must to give that colour.
  vec3 gap = seen - backdrop.rgb;
  float alpha = clamp(largest(gap / (step(0.0, gap) * 1.004 - 0.002 - backdrop.rgb)), pixel.a, 1.0);
  if (abs(wanted - had) > 0.002) {
    pixel = vec4(seen - backdrop.rgb * (1.0 - alpha), alpha);
  }
}
