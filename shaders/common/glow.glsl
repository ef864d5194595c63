// Reads gfx::Glow's texture. It holds square roots: bytes are the cheapest texels to filter, and
// this way their steps are finest where the glow is faint.
uniform sampler2D glow;

// Premultiplied. `place` is from 0 to 1 with y up. Dither whatever it is added to.
vec4 glowAt(vec2 place) {
  vec4 root = texture(glow, place);
  return root * root;
}
