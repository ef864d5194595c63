// The stage that quiets a scene behind the page's text, as a `CalmMap` says.
#pragma once

#include <vector>

#include "finish/calm_map.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

class CalmStage {
 public:
  CalmStage();

  /// Call before the scene is drawn. Returns the frame that the scene is to draw.
  gfx::Frame prepare(const gfx::Frame& frame, CalmMap& map);
  /// Puts what was drawn to `scene` on the frame's target, calmed.
  void draw(const gfx::Frame& scene, const gfx::Frame& frame, CalmMap& map, bool zonesChanged);

 private:
  void collectSurvey(CalmMap& map);
  void drawBands(const gfx::Frame& frame, const CalmMap& map, bool inPlace);

  gfx::Program program_;
  gfx::Target picture_{{.filter = gfx::Filter::Nearest}};
  gfx::Texture cells_;
  gfx::Target survey_;
  std::vector<Bytes4> samples_;
  bool coversAll_ = false;  ///< The last frame was calmed from edge to edge.
  bool surveyWaits_ = false;
  double surveyTime_ = 0;
  double lastTime_ = 0;
};

}  // namespace backlit::finish
