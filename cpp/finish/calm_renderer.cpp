#include <algorithm>

#include "core/vectors.hpp"
#include "finish/calm.hpp"
#include "finish/shaders.hpp"

namespace backlit::finish {
namespace {

constexpr double kSurveySeconds = 0.25;
/// Not a whole number, so that samples cannot all fall between the dots of a regular grid.
constexpr float kLeastSamplePixels = 7.3F;
constexpr float kMostSamplesAcross = 127;
constexpr int kShadeQuads = 20;  ///< Each way.
/// Long enough for any easing to finish.
constexpr float kAtOnce = 1000;

}  // namespace

CalmStage::CalmStage(bool soft)
    : program_(shaders::calm_vert, soft ? shaders::calm_soft_frag : shaders::calm_frag),
      shade_(shaders::shade_vert, shaders::shade_frag) {}

void CalmStage::collectSurvey(CalmMap& map, bool soft) {
  if (std::exchange(surveyWaits_, false)) {
    resizeAfresh(samples_, size_t(survey_.size().x) * survey_.size().y);
    survey_.read(samples_.data());
    map.review({.pixels = samples_, .size = survey_.size()}, soft);
  }
}

void CalmStage::draw(const gfx::Frame& frame, CalmMap& map, bool zonesChanged, bool soft) {
  const bool atOnce = cells_.resize(map.size()) || frame.still;
  if (atOnce || zonesChanged || std::abs(frame.time - surveyTime_) >= kSurveySeconds) {
    const float spacing =
        std::max(std::max(frame.size.x, frame.size.y) / kMostSamplesAcross, kLeastSamplePixels);
    survey_.resize(glm::ceil(frame.size / spacing));
    frame.sampleInto(survey_);
    surveyWaits_ = true;
    surveyTime_ = frame.time;
  }
  if (atOnce || zonesChanged) {
    collectSurvey(map, soft);
  }
  const auto seconds = float(std::abs(frame.time - std::exchange(lastTime_, frame.time)));
  map.ease(atOnce ? kAtOnce : seconds);
  cells_.write({0, 0}, map.size(), map.cells().data());
  if (!soft) {
    drawShade(frame, map);
  }
  drawPatches(frame, map, soft);
}

void CalmStage::drawShade(const gfx::Frame& frame, const CalmMap& map) {
  if (std::ranges::any_of(map.cells(), [](Bytes4 cell) {
        return cell[CalmMap::Darken] | cell[CalmMap::Lighten];
      })) {
    frame.bind();
    gfx::blendTowards(map.shadeColor(frame.background));
    shade_.use(frame)
        .set("cells", cells_)
        .set("side", kShadeQuads)
        .drawQuads(kShadeQuads * kShadeQuads);
  }
}

void CalmStage::drawPatches(const gfx::Frame& frame, CalmMap& map, bool soft) {
  const std::span<const vec4> patches = map.findPatches(soft);
  vec2 low(1);
  vec2 high(0);
  for (const vec4 patch : patches) {
    low = glm::min(low, vec2(patch));
    high = glm::max(high, vec2(patch.z, patch.w));
  }
  frame.bind();
  const gfx::Rectangle copied = frame.pixelsOf(low * frame.size, high * frame.size);
  picture_.resize(frame.pixels);
  picture_.copyFromSurface(copied.corner, copied.size);
  patchTable_.upload(patches);
  gfx::setBlend(gfx::Blend::Replace);
  program_.use(frame)
      .set("patches", patchTable_.texture())
      .set("picture", picture_)
      .set("cells", cells_)
      .set("backdrop", vec4(map.backdrop(), 1));
  if (soft) {
    program_.set("ink", frame.ink).set("pivots", map.pivots());
  }
  program_.drawQuads(int(patches.size()));
}

}  // namespace backlit::finish
