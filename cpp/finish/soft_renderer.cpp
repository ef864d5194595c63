#include <algorithm>

#include "core/color.hpp"
#include "finish/shaders.hpp"
#include "finish/soft.hpp"

namespace backlit::finish {
namespace {

/// A still is drawn only once, so it gets a texel for every pixel, up to this many across a square.
constexpr float kStillTexels = 1024;
/// Stretching reads this far outside what a mask leaves in view.
constexpr float kMarginTexels = 2;
/// In 8-bit levels, from the darkest speck to the lightest. Dither is there even with no grain.
constexpr float kDitherLevels = 1;
constexpr float kGrainLevels = 40;

gfx::Rectangle widenedView(const gfx::Frame& frame, float margin) {
  const vec4 view = frame.view;
  return frame.pixelsOf(vec2(view.x, view.y) - margin, vec2(view.z, view.w) + margin);
}

/// From the darkest speck to the lightest, which is also the alpha of the cover.
float depthOf(float grain) {
  return std::floor(kDitherLevels + (kGrainLevels * grain) + 0.5F) / 255;
}

}  // namespace

void allowForGrain(TextZone& zone, float grain) {
  const float depth = depthOf(grain);
  const auto under = [&](float luminance, float speck) {
    return toLinear(std::clamp((toSrgb(luminance) - (speck * depth)) / (1 - depth), 0.F, 1.F));
  };
  zone.floor = zone.floor > 0 ? under(zone.floor, 0) : 0;
  zone.ceiling = zone.ceiling < 1 ? under(zone.ceiling, 1) : 1;
}

SoftStage::SoftStage()
    : stretch_(shaders::soft_vert, shaders::soft_stretch_frag),
      under_(shaders::soft_vert, shaders::soft_under_frag),
      cover_(shaders::soft_vert, shaders::soft_cover_frag) {}

gfx::Frame SoftStage::coarsened(const gfx::Frame& frame, float texel) const {
  if (frame.still) {
    texel = std::min(texel, frame.viewSide() / kStillTexels);
  }
  gfx::Frame coarse = frame;
  coarse.target = &coarse_;
  coarse.pixels = glm::min(glm::ceil(frame.size / texel), vec2(frame.pixels));
  coarse.shown = widenedView(coarse, kMarginTexels / coarse.pixelRatio());
  return coarse;
}

void SoftStage::print(gfx::Frame frame, const gfx::Frame& coarse, float grain) {
  gfx::Program* program = frame.part == gfx::Part::Cover ? &cover_ : &stretch_;
  if (frame.part == gfx::Part::Under) {
    program = &under_;
    frame.shown = widenedView(frame, kMarginTexels / coarse.pixelRatio());
  }
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  program->use(frame)
      .set("picture", coarse_.texture())
      .set("grain", depthOf(grain))
      .drawFullSurface();
}

}  // namespace backlit::finish
