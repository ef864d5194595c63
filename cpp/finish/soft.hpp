// The stage for a scene with no fine detail. The scene draws to a coarse target, which is then
// stretched over the frame and given grain.
//
// Over an opaque background the browser does the stretching, which is free. The canvas is then
// coarse too (`Part::Under`), and over it lies a still one (`Part::Cover`) that holds all that is
// sharp: the grain, and the background outside a mask.
#pragma once

#include "finish/calm_map.hpp"
#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

/// A scene is soft if its renderer has `static Softness softness(const Options&, const Frame&)`.
struct Softness {
  float texel = 1;  ///< The CSS pixels that one of its pixels may span while it moves.
  float grain = 0;  ///< From 0 to 1.
};

/// The cover lies over the calmed picture, so this narrows the limits by what its grain can add.
void allowForGrain(TextZone& zone, float grain);

class SoftStage {
 public:
  SoftStage();

  template <class DrawScene>
  void draw(const gfx::Frame& frame, Softness softness, const DrawScene& drawScene) {
    gfx::Frame coarse = coarsened(frame, softness.texel);
    if (frame.part == gfx::Part::Under && coarse.pixels == frame.pixels && softness.grain == 0) {
      // There is nothing to stretch, and no veil of grain to make up for.
      coarse.target = frame.target;
      drawScene(coarse);
      return;
    }
    if (frame.part != gfx::Part::Cover) {
      coarse_.resize(coarse.pixels);
      drawScene(coarse);
    }
    print(frame, coarse, softness.grain);
  }

 private:
  [[nodiscard]] gfx::Frame coarsened(const gfx::Frame& frame, float texel) const;
  void print(gfx::Frame frame, const gfx::Frame& coarse, float grain);

  gfx::Program stretch_, under_, cover_;
  gfx::Target coarse_;
};

}  // namespace backlit::finish
