// The pixels of a point from mote_point.vert. Some GPUs round a point's place, and gl_PointCoord
// with it.
in vec4 speck;
in vec4 tint;
out vec4 pixel;

void main() {
  float away = distance(gl_FragCoord.xy, speck.xy) * speck.z;
  float cover = clamp((1.0 - away) * speck.w, 0.0, 1.0);
  pixel = tint * (cover * cover * (3.0 - 2.0 * cover));
}
