// sRGB to and from Björn Ottosson's OKLab: lightness from 0 to 1, and the two axes of hue.

vec3 toLab(vec3 srgb) {
  vec3 light = mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
  vec3 cones = light * mat3(0.4122, 0.5363, 0.0515, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63);
  return pow(cones + 1e-9, vec3(1.0 / 3.0)) *
         mat3(0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087);
}

vec3 linearOf(vec3 lab) {
  vec3 roots = lab * mat3(1.0, 0.3963, 0.2158, 1.0, -0.1056, -0.0639, 1.0, -0.0895, -1.2915);
  return roots * roots * roots *
         mat3(4.0767, -3.3077, 0.231, -1.2684, 2.6097, -0.3413, -0.0042, -0.7034, 1.7076);
}

// Outside sRGB, a colour keeps its hue and its lightness, and gives up chroma. It starts to a
// little before the boundary, which would otherwise show as a crease.
vec3 fromLab(vec3 lab) {
  float room = 1.0;  // as a multiple of its chroma, by bisection
  for (float stride = 0.5; stride > 0.002; stride /= 2.0) {
    vec3 tried = linearOf(lab * vec3(1.0, room, room));
    room += distance(tried, clamp(tried, 0.0, 1.0)) > 0.006 * lab.x * lab.x ? -stride : stride;
  }
  lab.yz *= room / pow(1.0 + pow(room, 6.0), 1.0 / 6.0);
  vec3 light = clamp(linearOf(lab), 0.0, 1.0);
  return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}
