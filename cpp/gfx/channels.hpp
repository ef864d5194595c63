// Drawing to some of a target's channels, so that one texture can hold two pictures.
#pragma once

namespace backlit::gfx {

/// Later draws and clears change only red and green, or only blue and alpha, or all four.
void writeChannels(bool redAndGreen, bool blueAndAlpha);

}  // namespace backlit::gfx
