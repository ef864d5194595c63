// Draws the aurora: the curtains add up their light, the sky is painted from that, and stars
// follow.
#pragma once

#include "aurora/shaders.hpp"
#include "finish/soft.hpp"
#include "glsl/built_in.hpp"
#include "scenes/aurora/simulation.hpp"

namespace backlit::aurora {

class Renderer {
 public:
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
    shared_.prepare(options, frame);
    // Rays are upright, so the light needs fewer rows than columns.
    const float rows = std::max(float(frame.pixels.y) / kRowTexels, kLeastRows);
    light_.resize({frame.pixels.x, std::min(int(rows), frame.pixels.y)});
    light_.bind();
    gfx::clear(vec4(0));
    gfx::setBlend(gfx::Blend::Add);
    shared_.use(curtains_, simulation, options, frame).drawQuads(options.curtains * kPanels);

    frame.begin();
    gfx::setBlend(gfx::Blend::Replace);
    shared_.use(sky_, simulation, options, frame).set("light", light_.texture()).drawFullSurface();
    gfx::setBlend(gfx::Blend::Over);
    const float side = frame.viewSide();
    shared_.use(stars_, simulation, options, frame)
        .set("texel", softness(options, frame).texel)
        .set("light", light_.texture())
        .drawQuads(int(std::min(options.stars * side * side / kAreaPerStar, kMostStars)));
  }

  static finish::Softness softness(const Options& options, const gfx::Frame& frame) {
    return {.texel = std::clamp(frame.viewSide() / kTexelsPerSide, 1.F, kWidestTexel),
            .grain = options.grain};
  }

  static float pace(const Simulation& simulation, const Options& options) {
    return std::max(kRestingPace * std::max(float(options.curl), 1.F),
                    Shared::paceOfPointer(simulation, kPointerPixels));
  }

 private:
  using Shared = glsl::BuiltIn<Options>;

  static constexpr glsl::Manner kManner{.radiansPerSecond = 0.05, .evenness = 0.7F};
  static constexpr float kRestingPace = 10;
  static constexpr float kPointerPixels = 100;
  /// Quads to a curtain. Must match aurora/curtain.vert.
  static constexpr int kPanels = 64;
  static constexpr float kTexelsPerSide = 335;
  static constexpr float kWidestTexel = 3.5F;
  static constexpr float kRowTexels = 2;
  static constexpr float kLeastRows = 100;
  /// In square CSS pixels, when `stars` is 1.
  static constexpr float kAreaPerStar = 2400;
  static constexpr float kMostStars = 2000;

  Shared shared_{kManner};
  gfx::Program curtains_{shaders::curtain_vert, shaders::curtain_frag};
  gfx::Program sky_{shaders::sky_frag};
  gfx::Program stars_{shaders::star_vert, shaders::speck_frag};
  gfx::Target light_{{.format = gfx::Format::Fine}};
};

}  // namespace backlit::aurora
