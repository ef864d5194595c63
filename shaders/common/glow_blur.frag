// One step of gfx::Glow's chain, down or up: the sum of four bilinear samples.
uniform sampler2D from;
uniform vec2 reach;
uniform float gain;
uniform bool encode;  // for glow.glsl
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 across = vec2(reach.x, -reach.y);
  pixel = gain * (textureLod(from, uv - reach, 0.0) + textureLod(from, uv + reach, 0.0) +
                  textureLod(from, uv - across, 0.0) + textureLod(from, uv + across, 0.0));
  pixel = encode ? sqrt(pixel) : pixel;
}
