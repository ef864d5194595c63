// Adds a soft blob to the liquid's thickness, in red, and to its shine, in green. The curve is 1,
// 0.875, 0.5, 0.125 and 0 at 0, 0.15, 0.5, 0.85 and 1 of the radius.
in vec2 offset;
in vec2 amounts;
out vec4 pixel;

void main() {
  float near = max(1.0 - length(offset), 0.0);
  pixel = vec4(amounts * (near / 1.2 + clamp(near - 0.15, 0.0, 0.7) / 4.2), 0.0, 0.0);
}
