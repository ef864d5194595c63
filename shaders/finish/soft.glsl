// What the three ways to print a soft scene share.
uniform sampler2D picture;
uniform float grain;  // from the darkest speck to the lightest
in vec2 uv;
in vec2 ramps;
out vec4 pixel;

// From 0 to 1. The product of two fine sawtooths passes for white noise, at less cost than a hash.
float speck() {
  vec2 saws = fract(ramps);
  return fract((saws.x + 3.0) * (saws.y + 3.0) * 23.0);
}
