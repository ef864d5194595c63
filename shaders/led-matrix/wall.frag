// Every pixel of the wall: a round LED with a hot centre and a halo, in front of the haze.
uniform sampler2D lamps;
uniform sampler2D haze;
uniform vec3 disc;  // coverage at the centre, and its slopes with brightness and distance squared
uniform float halo;
uniform float heat;
in vec2 place;
in vec2 lampUv;
in vec2 hazeUv;
out vec4 pixel;

void main() {
  vec4 lamp = texture(lamps, lampUv);
  vec2 offset = fract(place) - 0.5;
  float awaySquared = dot(offset, offset);
  float body = clamp(disc.x + disc.y * lamp.a - disc.z * awaySquared, 0.0, 1.0);
  // At full brightness this reaches the side of the cell. Its eighth power is the hot centre.
  float spill = max(lamp.a - 4.0 * awaySquared, 0.0);
  spill *= spill;
  float cover = max(body, halo * spill);
  spill *= spill;
  pixel =
      lamp * cover + texture(haze, hazeUv) * (1.0 - lamp.a * cover) + heat * body * spill * spill;
}
