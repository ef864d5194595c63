// Inks two plates onto the canvas, part of the way from one to the other.
uniform sampler2D older;
uniform sampler2D newer;
uniform float dissolve;
uniform vec4 color;  // premultiplied
uniform vec4 skyColor;
out vec4 pixel;

void main() {
  ivec2 texel = ivec2(gl_FragCoord);
  vec2 tone = mix(texelFetch(older, texel, 0).rg, texelFetch(newer, texel, 0).rg, dissolve);
  tone.y = min(tone.y, 1.0 - tone.x);
  pixel = color * tone.x + skyColor * tone.y;
  // Metal goes toward white where it is brightest.
  pixel.rgb += (pixel.a - pixel.rgb) * (0.4 * (1.0 - onLight) * pixel.a * pixel.a);
}
