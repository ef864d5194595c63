// A mote: dim dust at the back, and neon with a halo at the front.
#include "common/dot.glsl"
#include "common/wave.glsl"
#include "cyberscape/mote.glsl"

uniform float moteSize;
uniform float glow;

void main() {
  Mote mote = moteAt(quadIndex());
  float scale = min(EYE_DISTANCE / (EYE_DISTANCE + mote.place.z), 1.5);
  float rank = mote.rank * mote.rank * mote.rank;
  float wave = triangleWave(rhythm * float(30u + (mote.traits & 31u)) + mote.rank * 37.0);
  float pulse = 0.75 + 0.25 * smoothstep(0.0, 1.0, wave);

  float radius = moteSize * scale * (0.45 + 0.5 * rank) * (1.0 + 0.3 * (mote.light - mote.caught));
  float alpha = min((0.35 + 0.8 * mote.near + 0.3 * rank) * pulse + mote.light + mote.caught, 1.0);
  float halo = glow * room * (0.3 + 0.6 * rank) * pulse * (1.0 + 1.5 * mote.light);
  float heat = 0.4 * (rank * mote.near + mote.light);
  float reach = radius * (3.0 + (4.0 + 4.0 * rank) * room + 3.0 * mote.light);

  // Out of focus, the same light is spread over a disc.
  float spread = 1.0 + 5.0 * mote.blur;
  radius *= spread;
  alpha *= mote.presence / (0.75 * spread * sqrt(spread) + 0.25);
  vec4 paint = painted(vec3(mote.hue, heat / spread, alpha));
  emitDot(mote.place.xy, radius, paint, min(halo + 3.0 * mote.blur, 1.0 + 3.0 * mote.blur),
          mix(reach, radius * 1.9, mote.blur));
}
