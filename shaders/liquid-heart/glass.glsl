// The glass, at one pixel of a pane.
#include "common/dither.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/palette.glsl"

uniform float glass;
in vec3 position;
in vec3 gradient;
out vec4 pixel;

const float EDGE = 0.18;       // the glass ends where it faces the eye by less than this
const float RIM_RADIUS = 0.3;  // of its curve there

struct Pane {
  vec3 ray, normal;
  vec3 facing;   // the normal as the viewer sees it
  float turned;  // 0 face on, and 1 at the edge
  float cover;
};

Pane paneHere() {
  vec3 ray = normalize(position - eye);
  vec3 normal = normalize(gradient);
  float faces = -dot(normal, ray);
  // The mesh is fine in the cleft, where a wide cut would leave a slit.
  float edge = EDGE * min(0.2 + 2.5 * abs(position.x) + max(0.6 - position.y, 0.0), 1.0);
  // The distance from the outline goes as the square. Derivatives fail on panes so nearly edge on.
  float pixels = RIM_RADIUS / 2.0 * placement.w * pixelRatio * EDGE / edge;
  float cover = faces * abs(faces) * pixels - max(edge * edge * pixels - 0.5, 0.0);
  return Pane(ray, normal, vec3(toView(normal).xy, faces), min((1.0 - faces) / (1.0 - edge), 1.0),
              clamp(cover, 0.0, 1.0));
}

// Lamps as the glass mirrors them: an arc that follows each shoulder, and a fainter one opposite.
float lamps(vec3 facing) {
  float side = dot(facing.xy, vec2(-0.6, 0.8)) * inversesqrt(dot(facing.xy, facing.xy) + 1e-4);
  float along = smoothstep(0.55, 1.0, side);
  float arc = smoothstep(0.0, 0.025, 0.115 * along - 0.025 - abs(facing.z - 0.6));
  float sheen = along * smoothstep(0.45, 0.5, facing.z) * (1.0 - smoothstep(0.5, 1.0, facing.z));
  float opposite = smoothstep(0.7, 1.0, facing.x / length(facing.xy + 1e-4));
  opposite *= smoothstep(0.0, 0.03, 0.07 * opposite - abs(facing.z - 0.42));
  return arc * (0.2 + 0.7 * along * (1.0 - smoothstep(0.52, 0.72, facing.z))) + 0.12 * sheen +
         0.3 * opposite;
}

// Lays the glass over what is seen through it.
vec4 glazed(vec4 seen, Pane pane) {
  float rim = pane.turned * pane.turned * pane.turned;
  vec3 tint = mix(color.rgb, vec3(1.0), 0.55 * rim * rim * (1.0 - onLight));
  seen = mix(seen, vec4(tint, 1.0), min(glass * (0.05 + 1.15 * rim), 1.0) * (1.0 - 0.75 * seen.a));
  float lit = min(glass * 1.4 * lamps(pane.facing), 1.0) * smoothstep(0.08, 0.4, abs(position.x));
  seen = mix(seen, vec4(mix(color.rgb, vec3(1.0), 0.5 + 0.5 * max(lit, onLight)), 1.0), lit);
  seen.rgb += dither() * seen.a;
  return seen * pane.cover;
}
