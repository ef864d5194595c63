// Inks two plates onto the canvas, part of the way from one to the other.
uniform sampler2D older;
uniform sampler2D newer;
uniform float dissolve;
uniform float grown;
uniform vec4 color;  // premultiplied
uniform vec4 skyColor;
in vec2 uv;
out vec4 pixel;

void main() {
  ivec2 texel = ivec2(gl_FragCoord);
  vec2 tone = mix(texelFetch(older, texel, 0).rg, texelFetch(newer, texel, 0).rg, dissolve);
  // A new piece comes up like a print in a bath: from the middle out, and its highlights first.
  vec2 place = uv - 0.5;
  float developed = 2.0 * grown * (2.0 - grown) + 0.1 - 2.0 * dot(place, place);
  tone *= clamp(developed * (1.0 + tone) + (grown - 1.0) * (1.0 - tone), 0.0, 1.0);
  tone.y = min(tone.y, 1.0 - tone.x);
  pixel = color * tone.x + skyColor * tone.y;
  // Metal goes toward white where it is brightest.
  pixel.rgb += (pixel.a - pixel.rgb) * (0.4 * (1.0 - onLight) * pixel.a * pixel.a);
}
