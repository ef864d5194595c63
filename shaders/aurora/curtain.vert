// Each curtain is a row of upright panels, on a hem that winds across the sky. Where it folds back
// they overlap, and their light adds up.
#include "aurora/curtain.glsl"
#include "common/quad.glsl"

uniform float height;
uniform float position;
uniform float curl;

out vec4 cloth;
out vec2 weave;

const int PANELS = 64;

void main() {
  float index = float(quadIndex() / PANELS);
  vec2 side = 0.5 + 0.5 * quadCorner();
  float near = 1.0 / (1.0 + 0.6 * index);
  // Curtains climb to the left and to the right by turns, and every other one folds.
  float odd = mod(index, 2.0);
  float hand = (chance.x < 0.5 ? -1.0 : 1.0) * (1.0 - 2.0 * odd);
  // A tall box has room for less of a climb, and a strip squashes everything but the rays.
  float room = min(corner.x / 1.2, 1.0);
  float squash = min(unit.y / unit.x, 1.0);

  float bends = (4.0 - 1.5 * near) * sqrt(1.33 / corner.x);
  float share = (float(quadIndex() % PANELS) + side.x) / float(PANELS) * 2.0 - 1.0;
  float along = share * (1.12 * corner.x + 0.15 + 2.4 * curl * (1.0 - 0.75 * odd) / bends);
  // Past a `winding` of 1 the hem runs backwards for a while, in an S. That sways about a place to
  // one side, clear of a headline.
  float foldAt = hand * corner.x * (0.7 - 0.5 * index + 0.12 * sin(2.0 * index + phases[0].x));
  float turn = bends * (along - foldAt);
  float winding = curl * mix(2.1, 0.45, odd);
  winding *= 1.0 + 0.16 * sin(0.9 * along + 1.9 * index + phases[0].y);
  float facing = abs(1.0 - winding * cos(turn));
  float x = along - winding / bends * sin(turn);
  float across = x / corner.x;

  float away = across - (2.0 * iPointer.x - 1.0);
  float touch = presence * bell(4.0 * away * away);
  float climb = (0.2 + 0.12 * chance.y) * along / corner.x + 0.04 * winding * sin(turn + 0.25);
  float arch = 0.22 * across * across + 0.11 * sin(2.8 * across + 2.0 * index + phases[0].w);
  float ripple = curl * mix(0.2, 0.025, squash) * sin(5.3 * x + 4.1 * index + 2.0 * phases[0].z);
  float y = (hand * climb + arch) * (0.4 + 0.6 * squash) + ripple + 0.07 * touch;
  y = room * (y * (0.25 + 0.75 * near) + 0.7 * (near - 0.75)) + 2.0 * position - 1.0;

  float tall = height * (0.25 + 1.25 * near) * sqrt(room) * (2.0 - squash);
  tall *= 0.9 + 0.25 * sin(1.3 * along + 1.7 * index + phases[1].y);
  float rise = mix(-SKIRT, 1.0, side.y);
  // The rays lean together, towards a point far overhead.
  float lean = squash * (0.09 * x - 0.14 * (chance.z - 0.5));
  vec2 place = vec2(x - lean * rise * tall, (y + rise * tall) * corner.y);
  gl_Position = vec4((place - placing.zw) / placing.xy * 2.0 - 1.0, 0.0, 1.0);

  // It fades as it turns edge on, or the turn would be a hard line. The rest of a fold makes up.
  float edgeOn = (1.3 + 4.0 * side.y) * smoothstep(0.6, 1.3, winding) + 1e-3;
  float bright = facing * facing / (facing * facing + edgeOn);
  bright *= 1.0 + 0.9 * edgeOn * bell(0.15 * turn * turn) / (1.0 + side.y);
  float swell = 0.5 + 0.5 * sin(1.7 * along + 2.9 * index + 2.0 * phases[1].x);
  bright *=
      (0.22 + 1.15 * swell * swell + 0.3 * touch) * (1.0 + 0.7 * onLight) * (0.15 + 0.85 * near);
  bright *= 1.0 - 0.75 * bell(2.0 * across * across) * near * room * (1.0 - masked);

  float hue = 0.05 + 0.2 * (1.0 - near) + 0.15 * sin(1.2 * along + index + phases[1].z);
  cloth = vec4((x + 0.04 * along) / sqrt(sqrt(near)) + 7.0 * index, rise, bright, hue);
  float plain = 0.75 + 0.25 * sin(3.1 * along + 2.0 * phases[1].w);
  weave = vec2(smoothstep(0.0, 0.2, facing) * plain,
               (0.036 + 0.04 * (1.0 - swell) * near) / (tall * sqrt(squash)));
}
