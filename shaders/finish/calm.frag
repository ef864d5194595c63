// Squeezes the picture's luminance between a floor and a ceiling. The curve leaves the background
// as it is, so the scene goes quiet behind text and no box shows.
uniform sampler2D picture;
uniform sampler2D limits;
uniform float backgroundLuminance;
in vec2 uv;
out vec4 pixel;

const vec3 DYE = vec3(1.0, 2.4, 1.0);

// A rational curve: unchanged up to the knee, then bending so that 1 lands on the limit.
vec3 squeeze(vec3 light, float limit, float background) {
  float knee = min(background, limit * 0.6);
  float luminance = dot(light, LUMINANCE);
  float over = max(luminance - knee, 0.0) / (1.0 - knee);
  float room = (limit - knee) / (1.0 - knee);
  float squeezed = knee + (1.0 - knee) * over * room / max(room + over * (1.0 - room), 1e-6);
  return light * min(squeezed / max(luminance, 1e-6), 1.0);
}

// Darkened evenly, a pale colour turns to mud. This deepens it as more dye would, and keeps a grey.
vec3 deepened(vec3 light, vec3 darker) {
  float wanted = dot(darker, LUMINANCE);
  float loss = 1.0 - wanted / dot(light, LUMINANCE);
  vec3 dyed = pow(light / max(light.r, max(light.g, light.b)), 1.0 + loss * DYE);
  return min(dyed * wanted / dot(dyed, LUMINANCE), 1.0);
}

void main() {
  pixel = texelFetch(picture, ivec2(gl_FragCoord), 0);
  vec2 limit = texture(limits, uv).rg;
  limit *= limit;
  vec3 color = pixel.rgb / max(pixel.a, 1e-6);
  vec3 light =
      mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
  light = clamp(light, 1e-6, 1.0);
  light = deepened(light, squeeze(light, limit.y, backgroundLuminance));
  light = max(1.0 - squeeze(1.0 - light, 1.0 - limit.x, 1.0 - backgroundLuminance), 1e-9);
  color =
      mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, light * 12.92, step(light, vec3(0.0031308)));
  pixel.rgb = color * pixel.a;
}
