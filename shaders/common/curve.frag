// The pixels of a piece from curve.glsl.
in vec4 curve;
in vec4 tint;
out vec4 pixel;

void main() {
  pixel = tint * clamp(curve.w - abs(curve.y - curve.x * (1.0 - curve.x) * curve.z), 0.0, 1.0);
}
