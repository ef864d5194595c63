// Draws the rays: one soft pass for the beam, and then the dust.
#pragma once

#include "finish/soft.hpp"
#include "glsl/built_in.hpp"
#include "rays/shaders.hpp"
#include "scenes/rays/lamp.hpp"
#include "scenes/rays/simulation.hpp"

namespace backlit::rays {

class Renderer {
 public:
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
    shared_.prepare(options, frame);
    frame.begin();
    gfx::setBlend(gfx::Blend::Replace);
    use(beam_, simulation, options, frame).drawFullSurface();
    gfx::setBlend(gfx::Blend::Over);
    const float side = frame.viewSide();
    use(dust_, simulation, options, frame)
        .drawQuads(int(std::min(options.dust * side * side / kAreaPerMote, kMostMotes)));
  }

  static finish::Softness softness(const Options& options, const gfx::Frame& frame) {
    return {.texel = std::clamp(frame.viewSide() / kTexelsPerSide, 1.F, kWidestTexel),
            .grain = options.grain};
  }

  static float pace(const Simulation& simulation, const Options& /*options*/) {
    return std::max(kRestingPace, Shared::paceOfPointer(simulation, kPointerPixels));
  }

 private:
  using Shared = glsl::BuiltIn<Options>;

  static constexpr glsl::Manner kManner{.radiansPerSecond = 0.06, .evenness = 0.85F};
  static constexpr float kRestingPace = 10;
  static constexpr float kPointerPixels = 200;
  static constexpr float kTexelsPerSide = 260;
  static constexpr float kWidestTexel = 4.5F;
  /// In square CSS pixels, when `dust` is 1.
  static constexpr float kAreaPerMote = 2000;
  static constexpr float kMostMotes = 2000;

  gfx::Program& use(gfx::Program& program, const Simulation& simulation, const Options& options,
                    const gfx::Frame& frame) const {
    const Lamp lamp = lampOf(options, Shared::cornerOf(frame), Shared::shapeOf(frame),
                             vec2(simulation.pointer(frame.blend)), frame.seed);
    return shared_.use(program, simulation, options, frame)
        .set("source", lamp.source)
        .set("axis", lamp.axis)
        .set("gap", lamp.gap)
        .set("reach", lamp.reach)
        .set("swing", lamp.swing)
        .set("narrowness", lamp.narrowness)
        .set("counts", lamp.counts);
  }

  Shared shared_{kManner};
  gfx::Program beam_{shaders::beam_frag};
  gfx::Program dust_{shaders::dust_vert, shaders::speck_frag};
};

}  // namespace backlit::rays
