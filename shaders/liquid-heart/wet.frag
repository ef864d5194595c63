// A pane with liquid all over it.
#include "liquid-heart/depths.glsl"

void main() {
  Pane pane = paneHere();
  pixel = glazed(wetWall(pane) * color.a, pane);
}
