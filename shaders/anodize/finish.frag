// Spreads the coarse field over every pixel. Grain hides the steps between 8-bit levels.
uniform sampler2D field;
uniform float grain;
in vec2 uv;
in vec2 ramps;
out vec4 pixel;

void main() {
  // The product of two fine sawtooths passes for white noise, at less cost than a hash of bits.
  vec2 saws = fract(ramps);
  float speck = fract((saws.x + 3.0) * (saws.y + 3.0) * 23.0) - 0.5;
  pixel = texture(field, uv);
  pixel.rgb = min(pixel.rgb + speck * grain * pixel.a, pixel.a);
}
