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
/// Pixels are read in up to this many bands, each only as wide as it has to be.
constexpr int kBands = 24;
constexpr int kShadeQuads = 20;  ///< Each way.
/// Long enough for any easing to finish.
constexpr float kAtOnce = 1000;

}  // namespace

CalmStage::CalmStage(bool soft)
    : program_(shaders::region_vert, soft ? shaders::calm_soft_frag : shaders::calm_frag),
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
  drawBands(frame, map, soft);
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

void CalmStage::drawBands(const gfx::Frame& frame, const CalmMap& map, bool soft) {
  const ivec2 size = map.size();
  const vec2 cell = frame.size / vec2(size);
  // A coarse canvas has too few pixels to be worth more than one draw.
  const bool isCoarse = soft && frame.part == gfx::Part::Under;
  const int rowsPerBand = isCoarse ? size.y : (size.y + kBands - 1) / kBands;
  const uint32_t channels =
      std::bit_cast<uint32_t>(soft ? Bytes4{255, 255, 255, 255} : Bytes4{0, 0, 255, 255});

  // Each is left, top, right and bottom. Sampling carries a cell half way into its neighbours.
  std::array<vec4, kBands> bands{};
  vec4 all(frame.size, 0, 0);
  for (int index = 0; index < kBands; ++index) {
    const int top = index * rowsPerBand;
    int first = size.x;
    int last = -1;
    for (int at = std::max(top - 1, 0) * size.x;
         at < std::min(top + rowsPerBand + 1, size.y) * size.x; ++at) {
      if ((std::bit_cast<uint32_t>(map.cells()[at]) & channels) != 0) {
        first = std::min(first, at % size.x);
        last = std::max(last, at % size.x);
      }
    }
    if (last >= 0) {
      const vec4 band = vec4(first - 0.5F, top, last + 1.5F, top + rowsPerBand) * vec4(cell, cell);
      bands[index] = band;
      all = {std::min(all.x, band.x), std::min(all.y, band.y), std::max(all.z, band.z), band.w};
    }
  }
  const auto pixelsOf = [&](vec4 sides) {
    return overlap(frame.pixelsOf({sides.x, sides.y}, {sides.z, sides.w}), frame.shown);
  };

  frame.bind();
  const gfx::Rectangle copied = pixelsOf(all);
  picture_.resize(frame.pixels);
  picture_.copyFromSurface(copied.corner, copied.size);
  program_.use(frame)
      .set("region", vec4(vec2(0), frame.size))
      .set("picture", picture_)
      .set("cells", cells_)
      .set("backdrop", vec4(map.backdrop(), 1));
  if (soft) {
    program_.set("ink", frame.ink).set("pivots", map.pivots());
  }
  gfx::Frame part = frame;
  for (const vec4 band : bands) {
    part.shown = pixelsOf(band);
    if (part.shown.size.x > 0) {
      part.bind();
      gfx::setBlend(gfx::Blend::Replace);
      program_.drawFullSurface();
    }
  }
}

}  // namespace backlit::finish
