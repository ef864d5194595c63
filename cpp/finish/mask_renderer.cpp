#include "finish/mask.hpp"
#include "finish/shaders.hpp"

namespace backlit::finish {

MaskStage::MaskStage()
    : cut_(shaders::region_vert, shaders::mask_frag), outline_(shaders::outline_frag) {}

void MaskStage::prepare(gfx::Frame& frame, const Mask& mask) {
  frame.paper = glm::mix(frame.background, frame.ink, mask.tint);
  frame.shown = frame.pixelsOf(mask.low, mask.high);
}

void MaskStage::draw(const gfx::Frame& frame, const Mask& mask) {
  const auto drawWith = [&](gfx::Program& program, const gfx::Texture& shapes) {
    program.use(frame)
        .set("region", vec4(mask.low, mask.high))
        .set("shapes", shapes)
        .drawFullSurface();
  };
  if (std::exchange(revision_, mask.bitmap.revision) != mask.bitmap.revision) {
    shapes_.upload(mask.bitmap);
    if (mask.tint > 0) {
      edges_.resize(mask.bitmap.size);
      edges_.bind();
      gfx::setBlend(gfx::Blend::Replace);
      drawWith(outline_, shapes_);
    }
  }

  frame.bind();
  gfx::blendTowards(frame.background);
  drawWith(cut_, shapes_);
  if (mask.tint > 0) {
    gfx::blendTowards(frame.ink + (frame.background * (1 - frame.ink.a)));
    drawWith(cut_, edges_.texture());
  }
}

}  // namespace backlit::finish
