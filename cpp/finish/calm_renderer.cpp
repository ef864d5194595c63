#include <algorithm>

#include "finish/calm.hpp"
#include "finish/shaders.hpp"

namespace backlit::finish {
namespace {

constexpr double kSurveySeconds = 0.25;
/// Not a whole number, so that samples cannot all fall between the dots of a regular grid.
constexpr float kLeastSamplePixels = 7.3F;
constexpr float kMostSamplesAcross = 127;
/// The picture is calmed in this many bands, each only as wide as it has to be.
constexpr int kBands = 12;
/// Long enough for any easing to finish.
constexpr float kAtOnce = 1000;

}  // namespace

CalmStage::CalmStage() : program_(shaders::region_vert, shaders::calm_frag) {}

gfx::Frame CalmStage::prepare(const gfx::Frame& frame, CalmMap& map) {
  // The GPU has finished the last frame by now, so reading its survey does not wait.
  collectSurvey(map);
  picture_.resize(frame.pixels);
  // A part of the picture is copied out to be calmed. The whole is cheaper drawn aside.
  gfx::Frame scene = frame;
  if (coversAll_ && !frame.masked) {
    scene.target = &picture_;
  }
  return scene;
}

void CalmStage::collectSurvey(CalmMap& map) {
  if (std::exchange(surveyWaits_, false)) {
    samples_.resize(size_t(survey_.size().x) * survey_.size().y);
    survey_.read(samples_.data());
    map.review({.pixels = samples_, .size = survey_.size()});
  }
}

void CalmStage::draw(const gfx::Frame& scene, const gfx::Frame& frame, CalmMap& map,
                     bool zonesChanged) {
  const bool atOnce = cells_.resize(map.size()) || frame.still;
  if (atOnce || zonesChanged || std::abs(frame.time - surveyTime_) >= kSurveySeconds) {
    const float spacing =
        std::max(std::max(frame.size.x, frame.size.y) / kMostSamplesAcross, kLeastSamplePixels);
    survey_.resize(glm::ceil(frame.size / spacing));
    scene.sampleInto(survey_);
    surveyWaits_ = true;
    surveyTime_ = frame.time;
  }
  if (atOnce || zonesChanged) {
    collectSurvey(map);
  }
  const auto seconds = float(std::abs(frame.time - std::exchange(lastTime_, frame.time)));
  map.ease(atOnce ? kAtOnce : seconds);
  cells_.write({0, 0}, map.size(), map.cells().data());
  drawBands(frame, map, scene.target == frame.target);
}

void CalmStage::drawBands(const gfx::Frame& frame, const CalmMap& map, bool inPlace) {
  struct Band {
    ivec2 first, last;
  };
  const ivec2 size = map.size();
  const int rowsPerBand = (size.y + kBands - 1) / kBands;
  const auto pixelsOf = [&](const Band& band) {
    const vec2 cell = frame.size / vec2(size);
    return overlap(frame.pixelsOf(vec2(band.first) * cell, vec2(band.last) * cell), frame.shown);
  };

  // Sampling carries a cell into its neighbours, so those are drawn too.
  std::array<Band, kBands> bands{};
  coversAll_ = true;
  Band all{.first = size, .last = {}};
  for (int index = 0; index < kBands; ++index) {
    Band& band = bands[index];
    band = {.first = {size.x, index * rowsPerBand}, .last = {0, (index + 1) * rowsPerBand}};
    for (int row = std::max(band.first.y - 1, 0); row <= band.last.y && row < size.y; ++row) {
      for (int column = 0; column < size.x; ++column) {
        if (std::bit_cast<uint32_t>(map.cells()[(row * size.x) + column]) != 0) {
          band.first.x = std::min(band.first.x, column - 1);
          band.last.x = std::max(band.last.x, column + 2);
        }
      }
    }
    coversAll_ &= band.first.y >= size.y || band.last.x - band.first.x >= size.x;
    if (!inPlace) {
      band.first.x = 0;
      band.last.x = size.x;
    }
    if (band.last.x > 0) {
      all = {.first = glm::min(all.first, band.first), .last = glm::max(all.last, band.last)};
    }
  }

  frame.bind();
  if (inPlace) {
    const gfx::Rectangle copied = pixelsOf(all);
    picture_.texture().copyFromSurface(copied.corner, copied.size);
  }
  program_.use(frame)
      .set("region", vec4(vec2(0), frame.size))
      .set("picture", picture_.texture())
      .set("cells", cells_)
      .set("backdrop", vec4(map.backdrop(), 1))
      .set("ink", frame.ink)
      .set("pivots", map.pivots());
  gfx::Frame part = frame;
  for (const Band& band : bands) {
    part.shown = pixelsOf(band);
    if (part.shown.size.x > 0) {
      part.bind();
      gfx::setBlend(gfx::Blend::Replace);
      program_.drawFullSurface();
    }
  }
}

}  // namespace backlit::finish
