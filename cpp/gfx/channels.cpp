#include "gfx/channels.hpp"

#include <GLES3/gl3.h>

namespace backlit::gfx {

void writeChannels(bool redAndGreen, bool blueAndAlpha) {
  const auto first = GLboolean(redAndGreen);
  const auto second = GLboolean(blueAndAlpha);
  glColorMask(first, first, second, second);
}

}  // namespace backlit::gfx
