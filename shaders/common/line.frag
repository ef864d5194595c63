// The pixels of a line from line.glsl.
in vec2 across;
in vec4 tint;
out vec4 pixel;

void main() {
  pixel = tint * clamp(across.y - abs(across.x), 0.0, 1.0);
}
