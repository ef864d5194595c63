// The stage that quiets a scene behind the page's text, as a `CalmMap` says.
#pragma once

#include <vector>

#include "finish/calm_map.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

class CalmStage {
 public:
  /// A soft scene has few pixels, and one pass both shades and limits them. A crisp one is shaded
  /// by blending alone, and has its pixels read only close round the text. Each call is given the
  /// same constant, so that a scene links only its own way.
  explicit CalmStage(bool soft);

  /// Call before the scene is drawn. The GPU has finished the last frame's survey by then, so
  /// reading it does not wait.
  void collectSurvey(CalmMap& map, bool soft);
  /// Calms what is on the frame's target. `zonesChanged` since the last call.
  void draw(const gfx::Frame& frame, CalmMap& map, bool zonesChanged, bool soft);

 private:
  void drawShade(const gfx::Frame& frame, const CalmMap& map);
  void drawPatches(const gfx::Frame& frame, CalmMap& map, bool soft);

  gfx::Program program_, shade_;
  gfx::Texture picture_{{.filter = gfx::Filter::Nearest}};
  gfx::Texture cells_;
  gfx::Table patchTable_{gfx::Format::RGBA32F};
  gfx::Target survey_;
  std::vector<Bytes4> samples_;
  bool surveyWaits_ = false;
  double surveyTime_ = 0;
  double lastTime_ = 0;
};

}  // namespace backlit::finish
