// Brings each pixel to the lightness that finish::CalmMap allows it, and keeps its hue.
uniform sampler2D picture;
uniform sampler2D cells;
uniform vec4 backdrop, ink;
uniform vec2 pivots;
in vec2 uv;
out vec4 pixel;

// Darkened evenly, a pale colour turns to mud, a yellow to olive and a white to grey. So as it
// loses light a colour gains dye, a yellow leans to amber, and a white takes on the scene's `ink`.
const float DYE = 2.8;
const float AMBER = 0.55;
const float TINT = 0.8;
// The share of a gain in light that comes as white, so that a near black does not turn vivid.
const float WHITE = 0.3;

float largest(vec3 color) {
  return max(color.r, max(color.g, color.b));
}

vec3 darkened(vec3 light, float loss) {
  vec3 hue = light / largest(light);
  float whiteness = 1.0 - largest(1.0 - hue);
  hue *= mix(vec3(1.0), ink.rgb, loss * TINT * whiteness);
  hue /= largest(hue);
  hue.g *= 1.0 - loss * AMBER * max(min(hue.r, hue.g) - hue.b, 0.0);
  return pow(hue, vec3(1.0 + loss * loss * DYE * (0.25 + whiteness)));
}

// How much is taken from a lightness that is `beyond` its pivot, where the most that there is
// `room` for loses `share`. The curve is rational, and leaves what is near the pivot as it is.
float shade(float beyond, float room, float share) {
  float taken = share * max(beyond, 0.0) / max(room, 1e-3);
  return beyond * taken / (1.0001 - share + taken);
}

void main() {
  pixel = texelFetch(picture, ivec2(gl_FragCoord), 0);
  vec4 cell = texture(cells, uv);
  vec3 seen = min(pixel.rgb + backdrop.rgb * (1.0 - pixel.a), 1.0);
  // sRGB's curve without its straight toe, which differs by under 0.001.
  vec3 light = pow((seen + 0.055) / 1.055, vec3(2.4));
  float luminance = dot(light, LUMINANCE);
  float had = sqrt(luminance);
  float wanted =
      had - shade(had - pivots.x, 1.0 - pivots.x, cell.r) + shade(pivots.y - had, pivots.y, cell.g);
  // Where light and dark text are neighbours and their limits cross, the stronger one holds.
  vec2 limits = vec2(cell.a, 1.0 - cell.b);
  wanted =
      cell.a > cell.b ? max(min(wanted, limits.y), limits.x) : min(max(wanted, limits.x), limits.y);
  if (abs(wanted - had) < 0.002) {
    return;
  }

  wanted *= wanted;
  light = wanted < luminance ? darkened(light, 1.0 - wanted / luminance)
                             : light + WHITE * (wanted - luminance);
  light *= min(wanted / dot(light, LUMINANCE), 1.0 / largest(light));
  luminance = dot(light, LUMINANCE);
  light += (1.0 - light) * (wanted - luminance) / (1.0001 - luminance);
  seen = clamp(1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0, 1.0);

  // A see-through pixel becomes only as opaque as it must to give that colour.
  vec3 gap = seen - backdrop.rgb;
  pixel.a =
      max(pixel.a, min(largest(abs(gap) / (abs(step(0.0, gap) - backdrop.rgb) + 0.002)), 1.0));
  pixel.rgb = seen - backdrop.rgb * (1.0 - pixel.a);
}
