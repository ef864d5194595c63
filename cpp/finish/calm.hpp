// The stage that quiets a scene behind the page's text.
#pragma once

#include "finish/contrast_map.hpp"
#include "gfx/program.hpp"

namespace backlit::finish {

class CalmStage {
 public:
  CalmStage();

  /// Draws `picture`, calmed, to the frame's target.
  void draw(const gfx::Frame& frame, const gfx::Texture& picture, const ContrastMap& map);

 private:
  gfx::Program program_;
  gfx::Texture limits_{{.format = gfx::Format::RG8}};
  int revision_ = 0;
};

}  // namespace backlit::finish
