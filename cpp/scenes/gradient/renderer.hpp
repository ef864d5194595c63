// Draws the gradient: one pass, which is soft.
#pragma once

#include "finish/soft.hpp"
#include "glsl/built_in.hpp"
#include "gradient/shaders.hpp"
#include "scenes/gradient/simulation.hpp"

namespace backlit::gradient {

class Renderer {
 public:
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
    shared_.prepare(options, frame);
    frame.begin();
    gfx::setBlend(gfx::Blend::Replace);
    shared_.use(silk_, simulation, options, frame)
        .set("across", across(options, frame))
        .set("edgeTexels", edgeWidth(options, frame) * frame.pixelRatio())
        .drawFullSurface();
  }

  static finish::Softness softness(const Options& options, const gfx::Frame& frame) {
    const float most = frame.viewSide() * std::min(float(options.scale), 1.F) / kLeastTexels;
    return {.texel = std::min(edgeWidth(options, frame) / kEdgeTexels, most),
            .grain = options.grain};
  }

  static float pace(const Simulation& simulation, const Options& options) {
    return std::max(kRestingPace * std::max(float(options.warp), 1.F),
                    Shared::paceOfPointer(simulation, kPointerPixels));
  }

 private:
  using Shared = glsl::BuiltIn<Options>;

  static constexpr glsl::Manner kManner{.radiansPerSecond = 0.05, .evenness = 0};
  static constexpr float kRestingPace = 10;
  static constexpr float kPointerPixels = 200;
  /// The half width of a fold's edge where it is crispest, as a share of the view's side. It grows
  /// by this power of e as `softness` goes from 0 to 1.
  static constexpr float kCrispest = 0.0016F;
  static constexpr float kSoftening = 3.4F;
  /// That half width spans this many texels, which is as few as do not show.
  static constexpr float kEdgeTexels = 1.3F;
  static constexpr float kLeastTexels = 64;

  /// In CSS pixels.
  static float edgeWidth(const Options& options, const gfx::Frame& frame) {
    return std::max(frame.viewSide() * kCrispest * exponential(kSoftening * options.softness), 1.F);
  }

  /// The unit vector of `angle`, with y up.
  static vec2 across(const Options& options, const gfx::Frame& frame) {
    Random random(frame.seed, 1);
    // In a tall box a headline spans the width, so the valley lies flatter.
    const float most = std::min(Shared::cornerOf(frame).x, 1.F);
    const float slant = most * random.uniform(14, 34) * (random.chance(0.5F) ? 1.F : -1.F);
    const float degrees = options.angle.valueOr(options.form == Form::Glow ? 0 : 180 + slant);
    return heading((90 - degrees) * kRadiansPerDegree);
  }

  Shared shared_{kManner};
  gfx::Program silk_{shaders::silk_frag};
};

}  // namespace backlit::gradient
