// Draws the constellation: its links, then its stars. The shaders do the projection.
#pragma once

#include <vector>

#include "gfx/program.hpp"
#include "scenes/constellation/simulation.hpp"

namespace backlit::constellation {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  void uploadStars(const Simulation& simulation, const gfx::Frame& frame);

  gfx::Program starProgram_, linkProgram_;
  gfx::Table stars_{gfx::Format::RGBA32F};
  gfx::Table links_{gfx::Format::RG32I};
  std::vector<vec4> records_;
};

}  // namespace backlit::constellation
