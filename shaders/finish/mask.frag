// How much of the background comes back, outside the mask's shapes.
uniform sampler2D shapes;
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = vec4(1.0 - texture(shapes, uv).a);
}
