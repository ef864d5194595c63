// Draws the cyberscape from back to front: haze and bloom, threads, motes, then solids and bursts.
#pragma once

#include <vector>

#include "gfx/glow.hpp"
#include "scenes/cyberscape/sketch.hpp"

namespace backlit::cyberscape {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  /// As mote.glsl reads it.
  struct MoteRecord {
    vec3 place;
    uint8_t presence, light, hue, rank;
  };

  void uploadMotes(const Motes& motes, const gfx::Frame& frame);
  void drawGlow(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  void drawMotes(const Motes& motes, const Options& options, const gfx::Frame& frame);
  void drawSketch(const Options& options, const gfx::Frame& frame);
  void drawGlitch(const Glitches& glitches, const Options& options, const gfx::Frame& frame);

  gfx::Program hazeProgram_, threadProgram_, moteProgram_;
  gfx::Program facetProgram_, strokeProgram_, nodeProgram_, glitchProgram_;
  gfx::Glow glow_;
  gfx::Table motes_{gfx::Format::RGBA32UI};
  gfx::Table links_{gfx::Format::RG32I};
  gfx::Table facets_{gfx::Format::RGBA32F};
  gfx::Table strokes_{gfx::Format::RGBA32F};
  gfx::Table nodes_{gfx::Format::RGBA32F};
  gfx::Texture picture_{{.filter = gfx::Filter::Nearest}};  ///< Empty until the first glitch.
  std::vector<MoteRecord> records_;
  Sketch sketch_;
  double glowTime_ = -1;  ///< When the glow was drawn, in scene seconds.
  int glowFrames_ = 0;
};

}  // namespace backlit::cyberscape
