#include "core/color.hpp"
#include "finish/calm.hpp"
#include "finish/shaders.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

CalmStage::CalmStage() : program_(shaders::region_vert, shaders::calm_frag) {}

void CalmStage::draw(const gfx::Frame& frame, const gfx::Texture& picture, const ContrastMap& map) {
  if (std::exchange(revision_, map.revision()) != map.revision()) {
    limits_.resize(map.cells());
    limits_.write({0, 0}, map.cells(), map.limits().data());
  }
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  program_.use(frame)
      .set("region", vec4(map.low(), map.high()))
      .set("picture", picture)
      .set("limits", limits_)
      .set("backgroundLuminance", luminance(frame.background))
      .drawFullSurface();
}

}  // namespace backlit::finish
