// Every pixel of the wall: a round LED with a hot centre and a halo, in front of the haze.
uniform sampler2D lamps;
uniform sampler2D haze;
uniform vec2 cells;
uniform vec4 hazeMap;  // the scale and offset from `uv` to the haze's coordinates
uniform vec3 shape;    // the radius squared and its inverse, and the slope of the edge
uniform vec3 finish;   // the halo's strength, the centre's heat, and how far a dim LED shrinks
in vec2 uv;
out vec4 pixel;

void main() {
  vec4 lamp = texture(lamps, uv);
  float lit = lamp.a * lamp.a;
  vec2 offset = fract(uv * cells) - 0.5;
  float awaySquared = dot(offset, offset);
  float edge = shape.x * (1.0 + finish.z * (lit - 1.0));
  float disc = clamp(0.5 + (edge - awaySquared) * shape.z, 0.0, 1.0);
  float halo = max(1.0 - 4.0 * awaySquared, 0.0);
  float core = max(1.0 - awaySquared * shape.y, 0.0) * lit;

  lamp *= mix(finish.x * halo * halo * lit, 1.0, disc);
  pixel = lamp + texture(haze, uv * hazeMap.xy + hazeMap.zw) * (1.0 - lamp.a);
  pixel = mix(pixel, vec4(1.0), finish.y * core * core * lamp.a);
}
