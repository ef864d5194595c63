// A site's picture, when it was drawn at another size. It covers the target and keeps its shape.
uniform sampler2D picture;
uniform vec2 shown;  // the share of each side that is in view
in vec2 uv;
out vec4 pixel;

void main() {
  pixel = textureLod(picture, (uv - 0.5) * shown + 0.5, 0.0);
}
