// Inks two plates onto the canvas, part of the way from one to the other.
uniform sampler2D plates;  // one in red and green, and one in blue and alpha
uniform sampler2D inks;    // from ink.frag
uniform float dissolve;
in vec2 uv;
out vec4 pixel;

void main() {
  vec4 tones = texture(plates, uv);
  pixel = texture(inks, mix(tones.rg, tones.ba, dissolve) * (255.0 / 256.0) + 0.5 / 256.0);
}
