// The pixels of a mote: a disc with a brighter rim, as a lens makes of a light, or a halo.
in vec2 offset;
in vec3 shape;
in vec4 tint;
out vec4 pixel;

void main() {
  float away = dot(offset, offset);
  float cover = clamp((1.0 - sqrt(away)) * shape.x, 0.0, 1.0);
  float disc = (3.0 - 2.0 * cover) * (1.0 - shape.y * (1.0 - away * away));
  pixel = tint * (cover * cover * mix(disc, 0.2 + 0.8 * cover * cover, shape.z));
}
