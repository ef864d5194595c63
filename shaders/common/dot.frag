// The pixels of a dot from dot.glsl.
in vec2 offset;
in vec3 shape;
in vec4 tint;
out vec4 pixel;

void main() {
  float away = length(offset);
  float core = clamp(shape.x - away, 0.0, 1.0);
  float fade = max(1.0 - away * shape.y, 0.0);
  // Steep near the core and long in the tail, as a lens spreads a point of light.
  float halo = shape.z * fade * fade / (1.0 + 7.0 * (1.0 - fade)) * (1.0 - core);
  pixel = tint * vec4(vec3(core + halo), core + halo * (1.0 - addsLight));
}
