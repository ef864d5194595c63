// Draws anodize: the field on a coarse target, then that over every pixel, with grain.
#pragma once

#include "gfx/program.hpp"
#include "gfx/target.hpp"
#include "scenes/anodize/simulation.hpp"

namespace backlit::anodize {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);

 private:
  void setShape(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  void setTones(const Options& options, const gfx::Frame& frame, bool masked);

  gfx::Program fieldProgram_, finishProgram_;
  gfx::Target field_;
};

}  // namespace backlit::anodize
