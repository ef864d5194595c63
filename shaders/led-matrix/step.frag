// One generation of the automaton.
#include "led-matrix/board.glsl"

uniform int born;  // bit n is set for n live neighbours
uniform int survives;
uniform float noise;
uniform float decay;
out vec4 pixel;

// Below LEAST_VALUE, or no cell would count as alive for long.
const float ALIVE = 0.25;
const float WOKEN_VALUE = 0.72;
// Chances a generation, with `noise` at 1: at the lowest tide, at the highest, and anywhere.
const float KILL = 0.9;
const float WAKE = 0.06;
const float STRAY = 0.002;

void main() {
  ivec2 cell = ivec2(gl_FragCoord);
  ivec2 size = ivec2(cells);
  ivec2 before = cell - 1 + size * ivec2(equal(cell, ivec2(0)));
  ivec2 after = cell + 1 - size * ivec2(equal(cell + 1, size));
  ivec3 columns = ivec3(before.x, cell.x, after.x);
  ivec3 rows = ivec3(before.y, cell.y, after.y);

  vec4 self = cellAt(cell);
  bool alive = self.r > ALIVE;
  int count = -int(alive);
  float sum = -self.r;
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      float value = cellAt(ivec2(columns[column], rows[row])).r;
      count += int(value > ALIVE);
      sum += value;
    }
  }
  bool lives = (((alive ? survives : born) >> count) & 1) == 1;
  float value = lives ? max(sum / (float(count) + 0.5), LEAST_VALUE) : 0.0;

  float level = tideAt(gl_FragCoord.xy, 0.0);
  float reach = smoothstep(0.1, 0.8, abs(level));
  float roll = float(dice(cell, generation) >> 8) / 16777216.0;
  if (lives && roll < noise * (STRAY + (level < 0.0 ? KILL * reach : 0.0))) {
    value = 0.0;
  } else if (!lives && roll < noise * (level > 0.0 ? WAKE * reach : 0.0)) {
    value = WOKEN_VALUE;
  }

  // The last term keeps a faint glow from being rounded back up for ever.
  pixel = vec4(value, max(value, self.g * (1.0 - decay) - 0.5 / 255.0), self.g, 1.0);
}
