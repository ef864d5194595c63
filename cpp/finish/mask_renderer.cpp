#include "finish/mask.hpp"
#include "finish/shaders.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {
namespace {

constexpr float kOutlineStrength = 0.85F;

}  // namespace

MaskStage::MaskStage()
    : cut_(shaders::region_vert, shaders::mask_frag),
      outline_(shaders::region_vert, shaders::outline_frag) {}

void MaskStage::prepare(gfx::Frame& frame, const Mask& mask) {
  frame.paper = glm::mix(frame.background, frame.ink, mask.tint);
  frame.shown = frame.pixelsOf(mask.low, mask.high);
}

void MaskStage::draw(const gfx::Frame& frame, const Mask& mask) {
  if (std::exchange(revision_, mask.bitmap.revision) != mask.bitmap.revision) {
    shapes_.upload(mask.bitmap);
  }
  const auto drawWith = [&](gfx::Program& program) {
    program.use(frame)
        .set("region", vec4(mask.low, mask.high))
        .set("shapes", shapes_)
        .set("outline", frame.ink * kOutlineStrength)
        .drawFullSurface();
  };

  frame.bind();
  gfx::blendTowards(frame.background);
  drawWith(cut_);
  if (mask.tint > 0) {
    gfx::setBlend(gfx::Blend::Over);
    drawWith(outline_);
  }
}

}  // namespace backlit::finish
