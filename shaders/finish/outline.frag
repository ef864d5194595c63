// A mask that leaves out a fine line just inside the edge of another's shapes.
uniform sampler2D shapes;
uniform vec4 region;
in vec2 uv;
out vec4 pixel;

const float WIDTH = 1.25;  // CSS pixels
const float STRENGTH = 0.85;

void main() {
  vec3 away = vec3(WIDTH / (region.zw - region.xy), 0.0);
  float across = min(texture(shapes, uv + away.xz).a, texture(shapes, uv - away.xz).a);
  float down = min(texture(shapes, uv + away.zy).a, texture(shapes, uv - away.zy).a);
  pixel = vec4(1.0 - STRENGTH * texture(shapes, uv).a * (1.0 - across * down));
}
