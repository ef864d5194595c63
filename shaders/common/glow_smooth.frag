// The pixels of a light so smooth that a mesh colours it. See glow_dither.glsl.
in vec4 tint;
in float slope;
out vec4 pixel;

void main() {
  pixel = vec4(tint.rgb + (fract(slope) - 0.5) * (1.0 / 255.0), tint.a);
}
