// A point of the sky. It sits on the middle of a pixel, so that the smallest stay pinpoints.
#include "common/hash.glsl"
#include "lattice/piece.glsl"

uniform sampler2D points;
uniform vec2 surfaceSize;  // device pixels
uniform float stars;

out vec2 offset;  // from the middle, in device pixels
out vec3 shape;   // its brightness when lit from either side, and the radius of its edge

const float AREA = 0.42;  // of a middling point, in pixels, where a unit is a pixel

void main() {
  vec4 point = fetch(points, firstQuad + quadIndex());
  vec4 traits = unpackBytes(hash(uint(point.z)));
  // Most are faint and a few are bright, which is what makes stipple sparkle. The brightest are
  // all stars.
  float rank = traits.x * traits.x;
  float rare = max(traits.y * traits.z - 0.8, 0.0);
  float size = (0.25 + 2.2 * rank) * mix(1.0, stars * (0.8 + 45.0 * rare), point.w);
  // Points shrink more slowly than the piece, or a small sky would fade away.
  float scale = pixelsPerUnit * pixelRatio;
  float area = AREA * size * scale * sqrt(scale);

  // Each is tilted its own way, and so brightens or dims as the light goes by.
  float tilt = 0.8 * (traits.w - 0.5);
  float edge = max(0.5 + sqrt(area / 3.1416), 1.0);
  shape = vec3(min(area, 1.0) * vec2(1.0 + tilt, 1.0 - tilt), edge);
  offset = quadCorner() * (edge > 1.0 ? edge : 0.5);
  vec2 middle = floor(inBox(point.xy) / boxSize * surfaceSize) + 0.5;
  gl_Position = clipPosition((middle + offset) / surfaceSize * boxSize);
}
