// Reads a mote from its table.
#include "common/hash.glsl"
#include "common/quad.glsl"
#include "cyberscape/palette.glsl"

uniform usampler2D motes;
uniform float room;  // less than 1 in a crowd

// As in space.hpp.
const float DEPTH = 300.0;
const float EYE_DISTANCE = 500.0;

struct Mote {
  vec3 place;
  float near;      // 0 at the back, 1 at the front
  float presence;  // 0 to 1
  float light;     // from the pointer or a click, 0 to 1
  float caught;    // by a solid, 0 to 1
  float blur;      // 0 to 1: a few of the nearest are out of focus
  float hue;
  float rank;  // 0 to 1: the higher, the larger and brighter
  uint traits;
};

Mote moteAt(int index) {
  uvec4 record = fetch(motes, index);
  vec3 place = uintBitsToFloat(record.xyz);
  vec4 bytes = unpackBytes(record.w);
  // Two families, with a gap in the palette between them.
  float hue = bytes.z < 0.5 ? bytes.z * 0.5 : bytes.z;
  float near = clamp(0.5 - 0.5 * place.z / DEPTH, 0.0, 1.0);
  vec2 lights = max((bytes.y * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0);
  float blur = step(bytes.w, 0.3 * room * room * room) * smoothstep(0.7, 1.0, near);
  return Mote(place, near, bytes.x, lights.x, lights.y, blur, hue, bytes.w, record.w >> 16);
}
