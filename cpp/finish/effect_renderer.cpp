#include <algorithm>
#include <string_view>

#include "finish/effect.hpp"

namespace backlit::finish {
namespace {

/// Of every effect as it is shipped. Without this, its shader gathers.
constexpr std::string_view kFirstLine = "\n#define PRINTS";

}  // namespace

EffectStage::EffectStage(const Effect& effect)
    : gather_(effect.shader.c_str() + kFirstLine.size()), print_(effect.shader.c_str()) {}

void EffectStage::prepare(gfx::Frame& frame, const Effect& effect) {
  cellPixels_ = std::max(int(std::floor((effect.size * frame.pixelRatio()) + 0.5F)), 1);
  // A canvas that the browser stretches upwards needs as fine a scene as any.
  if (const int rows = int(frame.size.y * frame.pixelRatio()); rows > 2 * frame.pixels.y) {
    frame.pixels.y = rows;
  }
  frame.pixels.x = (((frame.pixels.x - 1) / cellPixels_) + 1) * effect.texels;
  frame.pixels.y = (((frame.pixels.y - 1) / cellPixels_) + 1) * effect.texels;
  frame.shown = {.corner = {}, .size = frame.pixels};
  frame.target = &scene_;
  scene_.resize(frame.pixels);
  cells_.resize(frame.pixels);
}

void EffectStage::draw(const gfx::Frame& frame) {
  const auto drawFrom = [&](const gfx::Target& source, gfx::Program& program) {
    gfx::setBlend(gfx::Blend::Replace);
    program.use(frame)
        .set("picture", source.texture())
        .set("paper", frame.paper)
        .set("cells", vec3(frame.pixels, cellPixels_))
        .drawFullSurface();
  };
  cells_.bind();
  drawFrom(scene_, gather_);
  frame.begin();
  drawFrom(cells_, print_);
}

}  // namespace backlit::finish
