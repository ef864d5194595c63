// The stage that leaves a scene in view only through the shapes of a bitmap.
#pragma once

#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

/// The alpha of a bitmap, laid over a part of the box.
struct Mask {
  Bitmap bitmap;
  vec2 low{}, high{};  ///< In CSS pixels.
  float tint =
      0;  ///< How strongly the shapes are tinted with the frame's `ink`, which also outlines them.
};

class MaskStage {
 public:
  MaskStage();

  /// Tells the scene which pixels will stay in view, and what to draw them over.
  static void prepare(gfx::Frame& frame, const Mask& mask);
  void draw(const gfx::Frame& frame, const Mask& mask);

 private:
  gfx::Program cut_, outline_;
  gfx::Texture shapes_;
  gfx::Target edges_;  ///< The outline as a mask of its own, drawn once for each bitmap.
  int revision_ = 0;
};

}  // namespace backlit::finish
