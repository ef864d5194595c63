// The stage that redraws a scene as dots, characters, blocks or glass. It knows no effect: the page
// fetches the one that it uses, and hands over its shader. See shaders/effects/effect.glsl.
#pragma once

#include <string>

#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

struct Effect {
  std::string shader;  ///< Empty for no effect. A stage keeps the one that it was made with.
  float size = 1;      ///< Of a cell, in CSS pixels.
  int texels = 1;      ///< How many of the scene's pixels span a cell. At least 1.
};

class EffectStage {
 public:
  explicit EffectStage(const Effect& effect);

  /// Turns the frame into the coarse one that the scene is to draw.
  void prepare(gfx::Frame& frame, const Effect& effect);
  /// Fills the frame from what the scene drew.
  void draw(const gfx::Frame& frame);

 private:
  gfx::Program gather_, print_;
  gfx::Target scene_, cells_;
  int cellPixels_ = 1;
};

}  // namespace backlit::finish
