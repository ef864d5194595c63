// Spreads the coarse field over every pixel. Grain hides the steps between 8-bit levels.
uniform sampler2D field;
uniform float grain;
in vec2 uv;
out vec4 pixel;

void main() {
  // The product of two fine sawtooths passes for white noise, at less cost than a hash of bits.
  vec2 saws = fract(gl_FragCoord.xy * mat2(0.7548777, 0.5698403, 0.4142136, 0.7320508)) + 17.0;
  float speck = fract(saws.x * saws.y * 41.0) - 0.5;
  pixel = texture(field, uv);
  pixel.rgb = min(pixel.rgb + speck * grain * pixel.a, pixel.a);
}
