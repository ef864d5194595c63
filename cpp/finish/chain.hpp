// What happens to any scene's frame on its way to the canvas or a snapshot:
//
//   scene --> effect --> calm --> mask
//
// A stage that is off has no GPU objects and costs nothing. With all of them off, the scene draws
// straight to the canvas.
#pragma once

#include <optional>

#include "finish/calm.hpp"
#include "finish/effect.hpp"
#include "finish/mask.hpp"
#include "gfx/target.hpp"

namespace backlit::finish {

/// What each stage is asked to do. It outlasts a lost context.
struct Settings {
  Effect effect;
  CalmMap calm;
  bool zonesChanged = false;  ///< Since the last frame.
  bool hasText = true;        ///< A picture of another box than the page's has none.
  Mask mask;
};

/// `kSoft` says whether the scene is a soft one.
template <bool kSoft>
class Chain {
 public:
  /// Calls `drawScene` with the frame that the scene is to draw, and finishes what it drew.
  template <class DrawScene>
  void draw(gfx::Frame frame, Settings& settings, const DrawScene& drawScene) {
    const bool masks = settings.mask.bitmap.exists();
    const bool calms = settings.hasText && !settings.calm.empty() && frame.part != gfx::Part::Cover;
    frame.paper = frame.background;
    frame.shown = {.corner = {}, .size = frame.pixels};
    if (masks) {
      MaskStage::prepare(frame, settings.mask);
    }

    if (calms) {
      (calm_ ? *calm_ : calm_.emplace(kSoft)).collectSurvey(settings.calm, kSoft);
    }
    gfx::Frame beneath = frame;
    if (!settings.effect.shader.empty()) {
      (effect_ ? *effect_ : effect_.emplace(settings.effect)).prepare(beneath, settings.effect);
    }
    gfx::setBlend(gfx::Blend::Replace);
    drawScene(beneath);

    if (effect_) {
      effect_->draw(frame);
    }
    if (calms) {
      calm_->draw(frame, settings.calm, std::exchange(settings.zonesChanged, false), kSoft);
    }
    if (masks && frame.part != gfx::Part::Under) {
      (mask_ ? *mask_ : mask_.emplace()).draw(frame, settings.mask);
    }
  }

 private:
  std::optional<EffectStage> effect_;
  std::optional<CalmStage> calm_;
  std::optional<MaskStage> mask_;
};

}  // namespace backlit::finish
