// The liquid's colours.
uniform vec4 color, glowColor;
uniform float pulse;  // above zero during a beat

// From its darkest at 0, through `color` at 1, to `glowColor` at 2.
vec3 tone(float light) {
  vec3 darkest = color.rgb * mix(color.rgb, vec3(1.0), 0.2) * (0.11 + 0.58 * onLight);
  float rise = clamp(light, 0.0, 1.0);
  rise *= 1.25 - 0.25 * rise * rise * rise;
  // Weak channels are absorbed first, as they are in a dye.
  vec3 body = mix(darkest, color.rgb * mix(mix(color.rgb, vec3(1.0), 0.3), vec3(1.0), rise), rise);
  return mix(body, glowColor.rgb, smoothstep(0.7, 2.1, light));
}
