// Draws anodize: one pass over the field, which is soft.
#pragma once

#include "finish/soft.hpp"
#include "scenes/anodize/simulation.hpp"

namespace backlit::anodize {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static finish::Softness softness(const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  void setShape(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  void setTones(const Options& options, const gfx::Frame& frame, bool masked);

  gfx::Program fieldProgram_;
};

}  // namespace backlit::anodize
