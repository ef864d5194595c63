// A pane with liquid all over it.
#include "liquid-heart/depths.glsl"

void main() {
  Pane pane = paneHere();
  pixel = glazed(vec4(tone(wallLight(pane)), 1.0) * color.a, pane);
}
