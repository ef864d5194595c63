// A thread: it fades with length and depth, and brightens where its motes are lit. Now and then a
// packet of light runs along it.
#include "common/line.glsl"
#include "cyberscape/mote.glsl"

uniform isampler2D links;
uniform float linkDistance;
out float packet;  // 0 at the packet's tail and 1 at its head
out vec4 packetTint;

const float PACKET_PIXELS = 34.0;
const float IDLE = 12.0;  // a thread's cycle, in crossings

float hold(Mote mote) {
  return mote.presence * (1.0 - 0.9 * mote.caught) * (1.0 - 0.8 * mote.blur);
}

float brightness(Mote mote) {
  return 0.16 + 0.6 * mote.near * mote.near + 0.9 * mote.light;
}

void main() {
  ivec2 ends = fetch(links, quadIndex()).xy;
  Mote first = moteAt(ends.x);
  Mote second = moteAt(ends.y);
  float slack = 1.0 - distance(first.place, second.place) / linkDistance;
  float presence = min(hold(first), hold(second)) * smoothstep(0.0, 0.2, slack);
  float width = 0.5 + 0.5 * room;
  vec2 alphas = min(presence * (0.35 + slack) * vec2(brightness(first), brightness(second)), 0.9);
  vec4 paint = mix(linkColor, palette(atLineEnd() ? second.hue : first.hue), 0.4);
  paint.a = linkColor.a * (atLineEnd() ? alphas.y : alphas.x);
  emitLine(first.place.xy, second.place.xy, width, paint, max(alphas.x, alphas.y));

  // The two motes change places in the list, so nothing here may depend on which is first.
  uint own = (first.traits + second.traits) * 40503u;
  float head = fract(rhythm * float(14u + (own & 7u)) + float(own >> 3 & 1023u) / 1024.0) * IDLE;
  float span = distance(first.place.xy, second.place.xy);
  float along = atLineEnd() == first.traits < second.traits ? span : 0.0;
  packet = (along - head * (linkDistance + PACKET_PIXELS)) / PACKET_PIXELS + 1.0;
  vec4 spark = painted(vec3(float(own >> 13 & 1u), 0.35, presence * width * linkColor.a));
  packetTint = vec4(spark.rgb, 1.0) * spark.a * (0.25 + 0.35 * (first.near + second.near));
}
