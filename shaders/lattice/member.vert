// A member, or a shard of one: a line that is shaded as a cylinder.
#include "common/hash.glsl"
#include "common/line.glsl"
#include "lattice/piece.glsl"

uniform sampler2D debris;
uniform int shardCount;
uniform int shardsPerMember;
uniform float ambient;

out vec4 shadowPlace;

const float EXPOSURE = 1.5;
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
  return Member(middle - reach, middle + reach, atLineEnd() ? 0.02 : 0.25 * size * thickness);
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
  float tone = EXPOSURE * phase * (exposed * (0.3 + 0.5 * phase) + 0.25 * glint);

  // A line wide enough to show it is brighter on the side of the light.
  float width = 2.0 * member.radius * pixelsPerUnit;
  float roundness = clamp(0.4 * (width * pixelRatio - 1.5), 0.0, 1.0);
  float lean = roundness * dot(unit(vec3(along.y, -along.x, 0.0)), unit(sideways));
  emitLine(inBox(member.from.xy), inBox(member.to.xy), width,
           vec4(tone * (1.0 + lean * quadCorner().y), ambient * (0.5 + 0.5 * exposed), 0.0, 1.0),
           1.0);

  // A member that points at the light spans much depth in one texel, and would shadow itself.
  float slope = min(abs(lengthwise) / (exposed + 1e-3), 12.0);
  float bias = 1.0 + 2.0 * member.radius + 1.5 * slope * shadowTexel * distance(light, place);
  vec4 seen = seenByLight(place + toLight * bias);
  shadowPlace = vec4(0.5 * (seen.xyz + seen.w), seen.w);
}
