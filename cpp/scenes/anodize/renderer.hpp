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
  static void setShape(gfx::Program& program, const Simulation& simulation, const Options& options,
                       const gfx::Frame& frame);
  static void setTones(gfx::Program& program, const Options& options, const gfx::Frame& frame);

  gfx::Program fieldProgram_, plainProgram_;
};

}  // namespace backlit::anodize
