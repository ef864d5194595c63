// A pane with no liquid behind it.
#include "liquid-heart/glass.glsl"

void main() {
  pixel = glazed(vec4(0.0), paneHere());
}
