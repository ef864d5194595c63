// A member, or a shard of one: a line that is shaded as a cylinder.
#include "common/hash.glsl"
#include "common/line.glsl"
#include "lattice/piece.glsl"

uniform sampler2D debris;
uniform int shardCount;
uniform int shardsPerMember;
uniform float ambient;
uniform int frameNodes;    // the center piece's follow them
uniform float frameFloor;  // the share of its tone that the frame keeps in the middle

out vec4 shadowPlace;
out float ridgeEdge;  // in device pixels from the middle

const vec2 EXPOSURE = vec2(3.7, 1.2);  // with the light at the side, and in front
const float RIDGE = 0.55;              // a share of the width
const float SHARD_REACH = 50.0;

// A sliver that stands nearly upright, and comes to a point.
Member shardAt(int index) {
  vec4 source = fetch(debris, index / shardsPerMember);
  uint bits = hash(uint(int(source.w) * shardsPerMember + index % shardsPerMember));
  vec4 thrown = unpackBytes(bits);
  vec3 shape = unpackBytes(hash(bits)).xyz;
  vec3 middle = source.xyz + unit(thrown.xyz - 0.5) * thrown.w * SHARD_REACH;
  float size = 0.2 + shape.y;
  vec3 reach = unit(vec3(shape.x - 0.5, 0.9, shape.z - 0.5)) * 2.5 * size;
  float radius = atLineEnd() ? 0.0 : 0.25 * size * thickness;
  // An end that is too thin to see would be culled without the other.
  return Member(middle - reach, middle + reach, max(radius, 0.03 / (pixelsPerUnit * pixelRatio)),
                frameNodes);
}

void main() {
  int index = firstQuad + quadIndex();
  Member member;
  if (index < shardCount) {
    member = shardAt(index);
  } else {
    member = memberAt(index - shardCount);
  }
  vec3 place = atLineEnd() ? member.to : member.from;
  vec3 along = unit(member.to - member.from);
  vec3 toLight = unit(light - place);

  // Lambert's law, averaged over the side of a cylinder that faces us. `phase` is 1 where that is
  // the lit side. The glint is Kajiya and Kay's.
  float lengthwise = dot(along, toLight);
  vec3 sideways = toLight - along * lengthwise;
  float exposed = length(sideways);
  float phase = 0.5 + 0.5 * dot(unit(sideways), unit(vec3(0.0, 0.0, 1.0) - along * along.z));
  float offMirror = dot(along, unit(toLight + vec3(0.0, 0.0, 1.0)));
  float glint = 1.0 / (1.0 + 60.0 * offMirror * offMirror);
  float nearness = lightAhead.w / max(distance(light, place), 0.6 * lightAhead.w);
  float exposure = mix(EXPOSURE.x, EXPOSURE.y, -lightAhead.z);
  float tone = exposure * nearness * phase * (exposed * (0.3 + 0.5 * phase) + 0.3 * glint);
  bool inFrame = member.node < frameNodes;
  tone *= inFrame ? clamp(length(place.xy) / 230.0, frameFloor, 1.0) : 1.25;
  // In shadow, tone follows the slant of a member, so that a crowd of them is not one flat grey.
  float dusk = ambient * (0.45 + 2.2 * abs(along.x * along.y) + 0.5 * along.y * along.y);
  // The center piece keeps its whole shape, where a shadow may take a stretch of the frame.
  dusk *= inFrame ? 1.0 : 1.0 + 2.0 * abs(along.z);

  // Only its ridge is bright. The dark flanks part it from the members behind, as an engraver
  // would.
  float width = 2.0 * member.radius * pixelsPerUnit;
  float ridge = RIDGE * width * pixelRatio;
  float faintness = clamp(ridge, RIDGE, 1.0);
  emitLine(inBox(member.from.xy), inBox(member.to.xy), width,
           vec4(min(vec2(tone, dusk) * faintness, 1.2), 0.0, 1.0), 1.0);
  // Light beyond white widens the ridge, so that a fine screen is as bright as a coarse one.
  ridgeEdge = 0.5 + 0.5 * max(ridge * clamp(tone, 1.0, 1.5), 1.0);

  // A member that points at the light spans much depth in one texel, and would shadow itself.
  float slope = min(abs(lengthwise) / (exposed + 1e-3), 12.0);
  float bias = 1.0 + 2.0 * member.radius + 1.5 * slope * shadowTexel * distance(light, place);
  vec4 seen = seenByLight(place + toLight * bias);
  shadowPlace = vec4(0.5 * (seen.xyz + seen.w), seen.w);
}
