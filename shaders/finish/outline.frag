// A fine line just inside the edge of the mask's shapes.
uniform sampler2D shapes;
uniform vec4 region;
uniform vec4 outline;
in vec2 uv;
out vec4 pixel;

const float WIDTH = 1.25;  // CSS pixels

void main() {
  vec3 away = vec3(WIDTH / (region.zw - region.xy), 0.0);
  float across = min(texture(shapes, uv + away.xz).a, texture(shapes, uv - away.xz).a);
  float down = min(texture(shapes, uv + away.zy).a, texture(shapes, uv - away.zy).a);
  pixel = outline * texture(shapes, uv).a * (1.0 - across * down);
}
