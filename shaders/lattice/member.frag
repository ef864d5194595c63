// The pixels of a member. It covers the sky, in green, whether it is lit or not.
uniform highp sampler2DShadow shadows;
in vec2 across;
in vec4 tint;  // its tone in the light, its tone in shadow, nothing, and its opacity
in vec4 shadowPlace;
in float ridgeEdge;
out vec4 pixel;

void main() {
  vec3 place = shadowPlace.xyz / max(shadowPlace.w, 1e-3);
  vec2 fromMiddle = abs(place.xy - 0.5);
  float lit = max(texture(shadows, place), step(0.5, max(fromMiddle.x, fromMiddle.y)));
  vec2 cover = clamp(vec2(ridgeEdge, across.y) - abs(across.x), 0.0, 1.0);
  pixel = vec4(mix(tint.y, max(tint.x, tint.y), lit) * cover.x, 0.0, 0.0, tint.a * cover.y);
}
