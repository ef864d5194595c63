// Brings the cells under a piece of a stroke to life, at full brightness and with no fade.
uniform vec4 ends;
uniform float radius;
out vec4 pixel;

void main() {
  vec2 along = ends.zw - ends.xy;
  vec2 offset = gl_FragCoord.xy - ends.xy;
  float share = clamp(dot(offset, along) / max(dot(along, along), 1e-6), 0.0, 1.0);
  if (length(offset - along * share) > radius) {
    discard;
  }
  pixel = vec4(1.0);
}
