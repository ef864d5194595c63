// Squeezes the picture's luminance between a floor and a ceiling. The curve leaves the background
// and the hues as they are, so the scene goes quiet behind text and no box shows.
uniform sampler2D picture;
uniform sampler2D limits;
uniform float backgroundLuminance;
in vec2 uv;
out vec4 pixel;

// A rational curve: unchanged up to the knee, then bending so that 1 lands on the limit.
vec3 squeeze(vec3 light, float limit, float background) {
  float knee = min(background, limit * 0.6);
  float luminance = dot(light, vec3(0.2126, 0.7152, 0.0722));
  float over = max(luminance - knee, 0.0) / (1.0 - knee);
  float room = (limit - knee) / (1.0 - knee);
  float squeezed = knee + (1.0 - knee) * over * room / max(room + over * (1.0 - room), 1e-6);
  return light * min(squeezed / max(luminance, 1e-6), 1.0);
}

void main() {
  pixel = texelFetch(picture, ivec2(gl_FragCoord), 0);
  vec2 limit = texture(limits, uv).rg;
  limit *= limit;
  vec3 color = pixel.rgb / max(pixel.a, 1e-6);
  vec3 light =
      mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
  light = squeeze(min(light, 1.0), limit.y, backgroundLuminance);
  light = max(1.0 - squeeze(1.0 - light, 1.0 - limit.x, 1.0 - backgroundLuminance), 1e-9);
  color =
      mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, step(light, vec3(0.0031308)));
  pixel.rgb = color * pixel.a;
}
