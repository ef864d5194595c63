// The automaton's cells, and the tide that stirs them. A cell is: its value, or 0 if it is dead;
// its glow; and its glow a generation ago. Row 0 is at the top.
#include "common/hash.glsl"
#include "common/simplex.glsl"

uniform sampler2D board;
uniform vec2 known;  // how many cells `board` holds
uniform vec2 cells;  // how many the wall has
uniform float pitch;
uniform int seed;
uniform int generation;

const float LEAST_VALUE = 0.5;
// The size of its patches is the lesser of these.
const float TIDE_CELLS = 56.0;
const float TIDE_PIXELS = 680.0;
// Slants the wall through the noise's time axis, so that patches travel as well as change.
const vec2 TIDE_SLANT = vec2(0.55, 0.2);

uint dice(ivec2 cell, int turn) {
  return hash(uint(cell.x + (cell.y << 16)) ^ hash(uint(seed + turn)));
}

// Where there is no cell yet, at the start or after a resize, it is alive or dead at random.
vec4 cellAt(ivec2 cell) {
  bool isKnown = all(lessThan(cell, ivec2(known)));
  vec4 unknown = vec4(LEAST_VALUE * float(dice(cell, -1) & 1u));
  return isKnown ? texelFetch(board, cell, 0) : unknown;
}

// From about -1 to 1. `ahead` is in generations. A lap of the noise takes 512 of them.
float tideAt(vec2 place, float ahead) {
  place /= min(TIDE_CELLS, TIDE_PIXELS / pitch);
  float depth = (float(generation & 511) + ahead) * 3.0 / 512.0 + dot(place, TIDE_SLANT);
  place += vec2((seed >> 8) & 1023, (seed >> 18) & 1023) / 32.0;
  return simplex(vec3(place, depth), (generation >> 9) + (seed & 255));
}
