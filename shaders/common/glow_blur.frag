// One step of gfx::Glow's chain, down or up: the sum of four bilinear samples.
uniform sampler2D from;
uniform vec2 reach;
uniform float gain;
uniform bool encode;  // for glow.glsl
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 across = vec2(reach.x, -reach.y);
  pixel = gain * (texture(from, uv - reach) + texture(from, uv + reach) +
                  texture(from, uv - across) + texture(from, uv + across));
  pixel = encode ? sqrt(pixel) : pixel;
}
