// The pixels of a speck from speck.glsl.
in vec2 offset;
in vec4 tint;
out vec4 pixel;

void main() {
  float fall = max(1.0 - dot(offset, offset), 0.0);
  pixel = tint * fall * fall;
}
