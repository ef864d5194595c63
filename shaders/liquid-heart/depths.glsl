// The light inside the liquid, and the liquid where it touches the glass.
#include "liquid-heart/field.glsl"
#include "liquid-heart/glass.glsl"

uniform float level;
uniform vec3 roomUp;

const float TAU = 6.2831853;
const float BEND = 0.8;  // 1 / the index of refraction

// The way across the ellipsoid that fits the heart here.
float chordAlong(vec3 ray) {
  return max(-dot(gradient, ray), 0.0) / (1.0 + 1.25 * ray.z * ray.z);
}

// Shafts of light that fan out under the waves, from 0 to 1.
float shafts(vec3 place) {
  float across = (place.x + 0.5) / (2.6 - place.y);
  vec3 wave = sin(across * vec3(23.0, 41.0, 67.0) + phase * TAU * vec3(5.0, -7.0, 9.0));
  float sum = 0.5 + dot(wave, vec3(0.22, 0.17, 0.11));
  return sum * sum * sum;
}

// The light that gathers along a ray through the liquid.
float lightAlong(vec3 from, vec3 ray, float span) {
  float shine = 0.0;
  float thin = 0.0;
  for (int index = 0; index < 4; ++index) {
    float along = float(index);
    vec2 here = liquidAt(from + ray * span * (0.1 + 0.2 * along));
    shine += here.y * (1.0 - 0.17 * along);
    thin += max(0.9 - here.x, 0.0);
  }
  vec3 offCore = cross(roomUp * (0.6 * level - 0.3) - from, ray);
  float core = 1.0 / (1.0 + 3.5 * dot(offCore, offCore));
  return core * core * (0.5 + 0.1 * pulse) + 1.7 * shine / (1.0 + 0.5 * shine) + 0.16 * thin;
}

vec4 wetWall(Pane pane) {
  float turned = pane.turned;
  vec3 bent = refract(pane.ray, pane.normal, BEND);
  float span = 0.35 + 0.75 * chordAlong(pane.ray);
  float light = lightAlong(position, bent, span);
  float below = max(level - dot(position, roomUp), 0.0);
  // Light from above fades with depth, and gathers again on the side away from the lamp.
  float daylight = 1.0 / (1.0 + 4.0 * below * below);
  vec3 back = toView(position + bent * span * 0.6);
  light += daylight * (0.14 + 0.6 * shafts(back) * (1.0 - turned));
  light += smoothstep(0.3, 1.0, dot(pane.facing.xy, vec2(0.62, -0.78))) * 0.7;
  return vec4(tone(light + 1.2 * turned * turned * turned * turned), 1.0);
}
