// What a curtain's two shaders agree on. They pass these:
//   cloth: the place across the rays, the height from the hem (0) to the top (1), brightness, hue
//   weave: how plain the rays are, and the half height of the hem's blur
#include "common/built_in.glsl"

// How far a curtain's glow hangs below its hem, as a share of its height.
const float SKIRT = 0.2;
// Light is stored divided by this, since not every device holds values over 1.
const float HEADROOM = 5.0;
