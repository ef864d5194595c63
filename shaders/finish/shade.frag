// The pixels of the shade from shade.vert.
in float share;
out vec4 pixel;

void main() {
  pixel = vec4(share);
}
